import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, leywright, test } from './support/fixtures'
import { hidingPlacesIn, readPdf } from './support/pdf'
import { exported, exportPdf, previewOf, suggestedPath } from './support/sheets'

const SECRETS = ['Zephyrine', 'Жанна', 'Betrayal', 'Quillon', 'Snare', 'Decoy', 'poisoned', 'collapses', 'Trapdoor']

const GUARDED = {
  name: 'The Betrayal',
  characters: [
    { id: 'maker', name: 'Quillon', level: 9 },
    { id: 'zeph', trueName: 'Zephyrine' },
    { id: 'jeanne', name: 'Жанна', trueName: 'Жанна' },
  ],
  sites: [
    {
      id: 'tomb',
      name: 'Tomb of Zephyrine',
      playerName: 'Tomb of Zephyrine',
      notes: 'The roof collapses.',
      things: [
        { id: 'trapdoor', name: 'Trapdoor', kind: 'place', hidden: true },
        { id: 'door', name: 'Snare', playerName: 'Door', kind: 'place', at: [30, 0] },
        { id: 'guard', character: 'jeanne', playerName: 'Жанна', at: [30, 20] },
      ],
      wards: [
        { name: 'Snare', phrase: 'pbi sleep 1 except "Zephyrine"', notes: 'It is poisoned.', state: 'spent' },
        { name: 'Decoy', phrase: 'pbi fire 2 power only "Жанна"' },
        { phrase: 'pbi death 3', hidden: true },
        { phrase: 'pbi agony', on: 'trapdoor' },
        { phrase: 'protection-from cold', on: 'guard' },
      ].map((ward, i) => ({ id: `w${i}`, on: 'door', maker: 'maker', ...ward })),
    },
  ],
}

/** All that a character would see of it, and nothing else. */
const BARE = {
  sites: [
    {
      id: 'a',
      playerName: 'Tomb of someone',
      things: ['Door', 'Someone'].map((id) => ({ id, playerName: id, kind: 'item' })),
      wards: [
        { id: 'b', phrase: 'pbi fire power', on: 'Door' },
        { id: 'c', phrase: 'pbi sleep', on: 'Door' },
        { id: 'd', phrase: 'protection-from cold', on: 'Someone' },
      ],
    },
  ],
}

const secretsIn = (text) => SECRETS.filter((secret) => text.toLowerCase().includes(secret.toLowerCase()))

test('a handout holds no secret anywhere in its file', async ({ appWith, campaignFile, folder }) => {
  const app = await appWith(GUARDED)
  await app.go('Print')
  await app.choose('Letter')

  await test.step("the search does find them in the GM's sheet", async () => {
    const { text, metadata, outline, tags, raw } = await hidingPlacesIn(await exportPdf(app, folder))
    expect(secretsIn(text)).toEqual(SECRETS)
    for (const place of [metadata, outline, tags]) expect(secretsIn(place)).toContain('Zephyrine')
    expect(secretsIn(raw)).toContain('Жанна')
  })

  await app.choose('Player handout')
  const handout = await hidingPlacesIn(await exportPdf(app, folder))

  await test.step('not in its text, metadata, outline, tags, streams or file name', async () => {
    expect(handout.text).toContain('Door protection by infliction fire power protection by infliction sleep')
    expect(handout.text).not.toMatch(/\d|save|spent|death|agony|except|only/i)
    for (const [place, text] of Object.entries(handout)) expect(secretsIn(text), place).toEqual([])
    expect(secretsIn(await suggestedPath(app))).toEqual([])
  })

  await test.step('nor in its glyphs: it is the very file that a site with no secrets gives', async () => {
    const path = join(folder, 'bare.pdf')
    const { out } = await leywright('print', campaignFile(BARE, 'bare.leywright'), '--handout', '--out', path)
    expect(out).toContain('Wrote 3 wards')
    const undated = ({ raw }) => raw.replace(/\(D:\d+/g, '').split('\n')
    expect(undated(handout)).toEqual(undated(await hidingPlacesIn(path)))
  })

  await test.step('without their reading, the glyphs have no words', async () => {
    await app.field('The reading of each glyph').uncheck()
    await expect(previewOf(app).locator('.glyphs svg')).toHaveCount(7)
    const path = await exportPdf(app, folder)
    expect((await readPdf(path)).text).toContain('Tomb of someone Door Someone')
    expect(Object.values(await hidingPlacesIn(path)).join()).not.toMatch(/infliction|sleep/)
  })

  await test.step("one ward's picture is as discreet, and a hidden one has none", async () => {
    await app.choose('Ward')
    await app.pick('Which ward', 'Snare')
    const svg = readFileSync(await exported(app, folder, 'svg', () => app.button('SVG…').click()), 'utf8')
    expect([svg.match(/<path/g).length, secretsIn(svg), secretsIn(await suggestedPath(app))]).toEqual([2, [], []])

    await app.pick('Which ward', 'w2')
    await expect(previewOf(app)).toContainText('There are none to be seen.')
    await app.button('PNG…').click()
    await expect(app.notice).toContainText('it is hidden')
  })
})
