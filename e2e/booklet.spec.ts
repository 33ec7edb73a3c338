import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { expect, leywright, test } from './support/fixtures'
import { readPdf } from './support/pdf'
import { exportPdf, previewOf } from './support/sheets'

const [RITUAL, SITE] = ['The Opening of the Way', 'The Vault under the Chapel']

test("a booklet is put together by mouse and keyboard, and a diabolist's sheet has the GM's power words", async ({
  app,
  folder,
}) => {
  const chapters = app.page.getByRole('list', { name: 'Chapters' }).locator('strong')
  const grip = (title) => app.button(`Move ${title} with the arrow keys`)
  await app.go('Print')
  await app.choose('Booklet')
  await app.button('New booklet').click()

  await test.step('chapters are added, noted and moved', async () => {
    await app.pick('Add a ritual or a site', RITUAL)
    await app.pick('Add a ritual or a site', SITE)
    await app.fill({ [`Notes on ${RITUAL}`]: 'Begin at <b>dusk</b>.', [`Notes on ${SITE}`]: 'The door is ajar.' })
    await app.button('Add notes of your own').click()
    await app.page.keyboard.type('Supper')

    await app.drag(chapters.last(), chapters.first())
    await expect(chapters).toHaveText([SITE, RITUAL])
    await grip(SITE).press('ArrowDown')
    await expect(chapters).toHaveText([RITUAL, SITE])
    await app.page.keyboard.press('ArrowDown')
    await expect(app.field('Title of chapter 2')).toHaveValue('Supper')
    await expect(grip(SITE)).toBeFocused()
    await expect(previewOf(app).first()).toContainText(new RegExp(`Supper.*${SITE}\\d`))
    await expectAccessible(app, 'a booklet')
  })

  await test.step('the contents give the page on which each chapter begins', async () => {
    const { pages, text } = await readPdf(await exportPdf(app, folder))
    const pageOf = (title) => pages[Number(new RegExp(`\\d ${title} (\\d+)`).exec(pages[0])[1]) - 1]
    expect(pageOf(RITUAL)).toMatch(new RegExp(`RUN SHEET ${RITUAL} .* Begin at <b>dusk</b>\\.`))
    expect(pageOf('Supper')).toContain('NOTES Supper')
    expect(pageOf(SITE)).toContain(`FOR THE GM ${SITE}`)
    for (const part of [
      'The door is ajar.',
      'ON A DODGE Interrupted on D100 over 50',
      'Antler reliquary 110 of 150 P.P.E. Locked by Mother Veska (DC 20)',
      'roll 1D4×10+15',
      'Ley line 90',
      'can draw 90 from the ley',
    ]) {
      expect(text).toContain(part)
    }
  })

  await test.step('power words go from the Symbols screen to the sheet', async () => {
    await app.go('Symbols')
    await app.fill({ 'Power words': 'oru vesh' })
    await app.button('Actions and modifiers').click()
    await app.fill({ 'Permanence: power words': 'tal emmer' })
    await app.go('Print')
    await app.choose('Diabolist’s sheet')
    await expect(previewOf(app).first()).toContainText(
      /Hesper Quill.*24 activations a day.*tal emmer.*Agony.*oru vesh/s,
    )
    await expect(previewOf(app)).toHaveCount(2)
    await expectAccessible(app, "a diabolist's sheet")
  })
})

test('print writes a booklet, unless it is empty', async ({ campaignFile, folder }) => {
  const out = join(folder, 'out.pdf')
  const file = campaignFile({
    version: 2,
    sites: [
      { id: 'camp', things: [{ id: 'tent', kind: 'place' }], wards: [{ id: 'bell', phrase: 'sound', on: 'tent' }] },
    ],
    booklets: [{ id: 'eve', chapters: [{ site: 'camp' }] }, { id: 'bare' }],
  })
  const booklet = await leywright('print', file, '--out', out, '--booklet', 'eve', '--json')
  expect(JSON.parse(booklet.out)).toMatchObject({ kind: 'booklet', wards: 1 })
  expect((await readPdf(out)).pages[0]).toContain('1 camp 2')
  expect(await leywright('print', file, '--out', out, '--booklet', 'bare')).toMatchObject({
    code: 1,
    err: expect.stringContaining('no chapter'),
  })
})
