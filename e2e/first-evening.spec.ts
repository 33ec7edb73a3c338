import { join } from 'node:path'
import { circleOf, tileWords } from './support/canvas'
import { expect, test } from './support/fixtures'
import { readPdf } from './support/pdf'
import { ENERGY } from './support/rituals'
import { inPart, partOf, verdictOf } from './support/sentences'

const PHRASE = 'protection-by-infliction fire power area-of-effect'

test('from an empty campaign to a pyramid, a ward and its sheet, and all of it is there after a restart', async ({
  start,
  folder,
}) => {
  let app = await start()
  await app.menu('Campaign', 'New campaign')
  await app.fill({ 'Campaign name': 'Ashfall' })
  await app.button('Blank ritual').click()
  await app.button('Choose the spell').click()
  await app.page.getByRole('option', { name: /^Sanctum/ }).click()

  await test.step('a two-level pyramid', async () => {
    await app.recruit('Sable', 'mage', { Level: 6, 'P.P.E. or dice': 150 })
    await app.drag(app.rosterRow('Sable'), (await circleOf(app)).rim)
    await app.recruit('Wren', 'mage', { Level: 4, 'P.P.E. or dice': 12 })
    await app.drag(app.rosterRow('Wren'), await app.token('Sable'))
    await app.recruit('cultist x60', 'crowd')
    await app.drag(app.rosterRow('cultist'), await app.token('Wren'))

    // Wren has two slots: his 12 and two cultists' 7 each make 26, and he has room for 24. Sable adds her 150, and the
    // other 58 join the circle: 174 + 58 × 7.
    await expect(app.stat(ENERGY)).toHaveText('580 / 390')
    await expect(verdictOf(app)).toContainText(/190 to spare.*Save 16 · takes 25–55 min/)
  })

  await test.step('a phrase, dragged together', async () => {
    await app.button('New ward').click()
    await inPart(app, 'Made by', () => app.pick('Maker', 'Sable'))
    await inPart(app, 'Drawn on', async () => {
      await app.pick('Site', 'Crypt', 'Add the site')
      await app.pick('Bearer', 'Door', 'Add the place')
    })
    for (const tile of ['fire', 'area of effect', 'protection by infliction', 'power']) {
      await app.drag(app.paletteTile(tile), app.page.getByTestId('phrase-canvas'))
    }
    await expect(app.field('Phrase')).toHaveValue(PHRASE)
    await expect(app.field('In plain English')).toContainText(
      'The first thing to touch this door saves at 15 or is burned.',
    )
    await expect(app.stat('Radius')).toHaveText('60 ft')
    await expect(app.stat('P.P.E.')).toHaveText('8 P.P.E.')
    await expect(app.stat('Time to draw')).toHaveText('1 min')
  })

  await test.step('its sheet', async () => {
    const path = join(folder, 'crypt.pdf')
    await app.button('Print').click()
    await app.choose('A4')
    await app.answerDialogsWith(path)
    await app.button('Export PDF…').click()
    await expect(app.notice).toContainText(`Exported to ${path}`)

    const pdf = await readPdf(path)
    expect(pdf).toMatchObject({ millimetres: [210, 297], images: 0 })
    expect(pdf.text).toMatch(
      /Door Fire ward Sable.* protection by infliction fire power area of effect .* Bill of work/,
    )
    expect(pdf.text).toContain('Any touch 15 12D6* 60 ft')
  })

  await test.step('undo and redo', async () => {
    await app.go('Wards')
    await app.undo()
    await app.undo()
    await expect.poll(() => tileWords(app)).toEqual(['fire', 'area-of-effect'])
    await app.redo()
    await expect(app.field('Phrase')).toHaveValue('protection-by-infliction fire area-of-effect')
  })

  await test.step('a restart', async () => {
    await app.saved()
    await app.electron.close()
    app = await start()
    await expect(app.field('Campaign name')).toHaveValue('Ashfall')
    await app.go('Rituals')
    await expect(app.stat(ENERGY)).toHaveText('580 / 390')
    await expect
      .poll(async () => (await circleOf(app)).tokens.map(({ name, arrow }) => [name, arrow?.carries]))
      .toEqual([
        ['Sable', undefined],
        ['Wren', 24],
        ['cultist', 406],
        ['cultist', 14],
      ])
    await app.go('Wards')
    await expect(app.field('Phrase')).toHaveValue('protection-by-infliction fire area-of-effect')
    await expect(partOf(app, 'Drawn on')).toHaveText('Door')
    await app.menu('Campaign', 'The Lantern Synod')
    await expect(app.field('Ritual name')).toHaveValue('The Opening of the Way')
  })
})
