import { basename, join } from 'node:path'
import { expect, test } from './support/fixtures'
import { readPdf } from './support/pdf'

test('the PDF has the pages of the preview, on either paper, and text prints as typed', async ({ appWith, folder }) => {
  const wards = Array.from({ length: 12 }, (_, i) => ({
    id: `w${i}`,
    name: `Ward ${i}.`,
    phrase: `pbi sleep ${i + 1} "Жанна Zoë"`,
    on: 'gate',
  }))
  const app = await appWith({
    sites: [{ id: 'keep', name: '../<b>Keep & "Co"', things: [{ id: 'gate', kind: 'place' }], wards }],
  })
  await app.go('Sheets')

  for (const [paper, millimetres] of Object.entries({ Letter: [216, 279], A4: [210, 297] })) {
    const path = join(folder, `${paper}.pdf`)
    await app.choose(paper)
    await app.answerDialogsWith(path)
    await app.button('Export PDF…').click()
    await expect(app.notice).toContainText(path)

    const pdf = await readPdf(path)
    const wardsOn = (text) => text.match(/Ward \d+\.(?=\s+Level)/g) ?? []
    const previewed = await app.page.locator('.sheet-page:visible').allInnerTexts()
    expect(pdf.pages.map(wardsOn)).toEqual(previewed.map(wardsOn))
    expect(pdf.pages.flatMap(wardsOn)).toHaveLength(12)
    expect(pdf).toMatchObject({ millimetres, images: 0 })
    // At least one path for each of a ward's four glyphs.
    expect(pdf.paths).toBeGreaterThan(4 * wardsOn(pdf.pages[0]).length)
    expect(pdf.text).toContain('../<b>Keep & "Co"')
    expect(pdf.text).toContain('protection-by-infliction sleep 12 except "Жанна Zoë"')
  }
  expect(basename(await app.electron.evaluate(() => globalThis.suggestedPath))).toMatch(
    /^[^/<>"]*Keep & .* wards\.pdf$/,
  )
})

test('Print hands the laid-out sheets to the system', async ({ app }) => {
  await app.electron.evaluate(({ app: electron }) =>
    electron.on('web-contents-created', (_event, contents) => {
      contents.print = async ({ pageSize }, done) => {
        globalThis.printed = { pageSize, text: await contents.executeJavaScript('document.body.innerText') }
        done(true, '')
      }
    }),
  )
  await app.go('Sheets')
  await app.choose('Letter')
  await app.button('Print…').click()
  await expect
    .poll(() => app.electron.evaluate(() => globalThis.printed))
    .toEqual({ pageSize: 'Letter', text: expect.stringContaining('protection-from fire permanence') })
})
