// These work on the sample, where the composer opens on the door's sleep ward, by a maker of level 6.
import { expect, test } from './support/fixtures'

test.beforeEach(({ app }) => app.go('Wards'))

test('typed text becomes tiles, and a tile taken out rewrites the text', async ({ app }) => {
  await app.field('Phrase').fill('AoE, PBI: Blue #2')
  expect(await app.tiles()).toEqual(['protection-by-infliction', 'blue', '2', 'area-of-effect'])
  await expect(app.stat('Duration')).toHaveText('30 min')

  const number = (await app.cells('tile')).find(({ word }) => word === '2')
  await app.drag(number, { x: number.x, y: number.y + 250 })
  await expect(app.field('Phrase')).toHaveValue('protection-by-infliction blue area-of-effect')
})

test('a word that is no symbol gets a suggestion, and the text is still saved', async ({ app }) => {
  await app.field('Phrase').fill('inflict frie')
  await expect(app.problems.first()).toContainText('Did you mean "fire"?')
  await app.saved()
  await app.button('Use fire').click()
  await expect(app.field('Phrase')).toHaveValue('inflict fire')
})

test('a tile that cannot go there is dimmed with its reason, and dropping it changes nothing', async ({ app }) => {
  await app.field('Phrase').fill('sound alarm')
  await app.choose('Item')
  await expect(app.paletteTile('fire')).toHaveAttribute('aria-disabled', 'true')
  await expect(app.field('Why some tiles are dimmed')).toContainText('An alarm takes no effect.')

  await app.drag(app.paletteTile('area of effect'), app.page.getByTestId('phrase-canvas'))
  await expect(app.notice).toContainText('only on an anchored place')
  expect(await app.tiles()).toEqual(['sound-alarm'])
})

test('the palette finds a symbol by any spelling, and makes an effect of a new word', async ({ app }) => {
  const search = app.page.getByRole('searchbox')
  for (const typed of ['aoe', '42', 'Rust']) {
    await search.fill(typed)
    await search.press('Enter')
  }
  await expect(app.field('Phrase')).toHaveValue('protection-by-infliction rust 42 area-of-effect except "Veska Orlune"')
  await app.unfold('Effect: Rust')
  await app.fill({ 'One who fails the save…': 'corrodes', 'Minutes that it lasts, for each level': 2 })
  await expect(app.field('In plain English')).toContainText('saves at 15 or corrodes for 12 min.')
})

test('every tile in the palette has a glyph of its own', async ({ app }) => {
  const glyphs = app.page.getByRole('region', { name: 'Symbols' }).locator('.tiles path')
  const paths = await glyphs.evaluateAll((all) => all.map((path) => path.getAttribute('d')))
  // 7 actions, 31 effects, 8 numbers, 3 modifiers and 3 true names.
  expect(new Set(paths).size).toBe(52)
})

test('true names go on before empowering, and not after', async ({ app }) => {
  await app.drag(
    app.paletteTile('Bramwell Tace'),
    (await app.cells('slot')).find(({ word }) => word === 'only'),
  )
  await app.pick('Except: safe from it', 'Nim', 'Add the person')
  const written = 'protection-by-infliction sleep 1 except "Veska Orlune" "Nim" only "Bramwell Tace"'
  await expect(app.field('Phrase')).toHaveValue(written)
  await expect(app.problems).toHaveCount(0)

  await app.choose('Empowered')
  await app.fill({ Phrase: `${written} "Hesper Anselm"` })
  await expect(app.page.getByRole('alert')).toContainText('adding one now would disturb it')
  expect(await app.tiles()).not.toContain('Hesper Anselm')
})

test("on a creature, an infliction needs the bearer's name", async ({ app }) => {
  await app.pick('Bearer', 'Warden Bram')
  await expect(app.problems.first()).toContainText('must be named under except')
  await app.button('Add the true name').click()
  await expect(app.problems).toHaveCount(0)
})

test('a ward goes into the library, and from there onto a thing in a site', async ({ app }) => {
  await app.menu('Ward', 'Keep a copy in the library')
  await app.go('Sites')
  await app.pick('Add a thing that a ward could be drawn on', 'Strongbox', 'Add the item')
  const strongbox = app.page.getByRole('region', { name: 'Strongbox' })
  await strongbox.getByRole('combobox', { name: 'Add from the library' }).click()
  await app.page.getByRole('option', { name: 'The lullaby' }).click()
  await strongbox.getByRole('button', { name: /^The lullaby 2/ }).click()
  await expect(app.field('In plain English')).toContainText('The first creature to touch this strongbox saves at 15')
})
