import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { picture } from './support/faults'
import { expect, leywright, test } from './support/fixtures'
import { hidingPlacesIn, readPdf } from './support/pdf'
import { exported, exportPdf, previewOf, suggestedPath } from './support/sheets'

const SECRETS = [
  'Zephyrine',
  'Жанна',
  'Betrayal',
  'Quillon',
  'Snare',
  'Decoy',
  'poisoned',
  'collapses',
  'Trapdoor',
  'Hoard',
]

const box = (left, right) => [[left, -10], [right, -10], [right, 30], [left, 30]] // prettier-ignore
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex')
/** They differ only past 44 feet, in the secret room. */
const PICTURES = [picture(60), picture(60, 60, 44)]
const floorWith = (bytes) => ({ id: 'f', image: hashOf(bytes), imageFeet: 60, imageAt: [0, -10] })

/** All that a character would see of the tomb, and nothing else. */
const BARE = {
  id: 'bare',
  playerName: 'Tomb of someone',
  rooms: [{ id: 'a', playerName: 'Hall', outline: box(0, 40) }],
  things: [
    { id: 'Door', playerName: 'Door', kind: 'place', role: 'door', at: [0, 0] },
    { id: 'Someone', playerName: 'Someone', kind: 'creature' },
  ],
  wards: [
    { id: 'b', phrase: 'pbi fire power', on: 'Door' },
    { id: 'c', phrase: 'pbi sleep', on: 'Door' },
    { id: 'd', phrase: 'protection-from cold', on: 'Someone' },
  ],
}

/** A picture is cut to the rooms only on a floor that has a hidden one. */
const TWIN = {
  ...BARE,
  id: 'twin',
  floors: [floorWith(PICTURES[1])],
  rooms: [...BARE.rooms, { id: 'b', outline: box(90, 99), hidden: true }],
}

const GUARDED = {
  name: 'The Betrayal',
  images: Object.fromEntries(PICTURES.map((bytes) => [hashOf(bytes), bytes.toString('base64')])),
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
      floors: [{ ...floorWith(PICTURES[0]), name: 'Decoy' }],
      rooms: [
        { id: 'hall', name: 'Decoy', playerName: 'Hall', outline: box(0, 40) },
        { id: 'hoard', name: 'Hoard', playerName: 'Hoard', outline: box(40, 60) },
      ],
      things: [
        { id: 'trapdoor', name: 'Trapdoor', kind: 'place', hidden: true, at: [10, 10] },
        { id: 'panel', playerName: 'Trapdoor', kind: 'place', door: 'secret', at: [40, 10] },
        { id: 'chest', playerName: 'Hoard', kind: 'item', role: 'chest', at: [50, 10] },
        { id: 'door', name: 'Snare', playerName: 'Door', kind: 'place', role: 'door' },
        { id: 'guard', character: 'jeanne', playerName: 'Жанна', at: [30, 20] },
      ],
      wards: [
        { name: 'Snare', phrase: 'pbi sleep 1 except "Zephyrine"', notes: 'It is poisoned.', state: 'spent' },
        { name: 'Decoy', phrase: 'pbi fire 2 power only "Жанна"' },
        { phrase: 'pbi death 3', hidden: true },
        { phrase: 'pbi agony', on: 'trapdoor' },
        { phrase: 'protection-from cold', on: 'guard' },
        { phrase: 'pbi blind', on: 'chest' },
      ].map((ward, i) => ({ id: `w${i}`, on: 'door', maker: 'maker', ...ward })),
    },
    TWIN,
  ],
}

const secretsIn = (text) => SECRETS.filter((secret) => text.toLowerCase().includes(secret.toLowerCase()))

const undated = ({ raw }) => raw.replace(/\(D:\d+/g, '').split('\n')

test("the players' sheets hold no secret anywhere in their files", async ({ appWith, campaignFile, folder }) => {
  const app = await appWith(GUARDED)
  await app.go('Print')
  await app.choose('Letter')
  await app.choose('Site')

  async function expectNoSecretIn(places) {
    for (const [place, text] of Object.entries(places)) expect(secretsIn(text), place).toEqual([])
    expect(secretsIn(await suggestedPath(app))).toEqual([])
  }

  /** Gives its text. */
  async function expectSameAsTwin() {
    await app.pick('Which site', 'twin')
    const twin = await hidingPlacesIn(await exportPdf(app, folder))
    await app.pick('Which site', 'Tomb')
    const tomb = await hidingPlacesIn(await exportPdf(app, folder))
    await expectNoSecretIn(tomb)
    expect(undated(tomb)).toEqual(undated(twin))
    return tomb
  }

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
    expect(handout.text).not.toMatch(/\d|save|spent|death|agony|blind|except|only/i)
    await expectNoSecretIn(handout)
  })

  await test.step('nor in its glyphs: it is the very file that a site with no secrets gives', async () => {
    const path = join(folder, 'bare.pdf')
    const { out } = await leywright(
      'print',
      campaignFile({ sites: [BARE] }, 'bare.leywright'),
      '--handout',
      '--out',
      path,
    )
    expect(out).toContain('Wrote 3 wards')
    expect(undated(handout)).toEqual(undated(await hidingPlacesIn(path)))
  })

  await test.step('nor do the seals, the plan, its tiles, or the pixels of its picture', async () => {
    await app.choose('Seals')
    expect((await expectSameAsTwin()).text).toContain('Someone protection from cold')
    await app.choose('Players’ plan')
    expect((await expectSameAsTwin()).raw).not.toContain('/Subtype /Image')
    await app.choose('Inch to 5 ft')
    await app.field('Use my picture').check()
    expect(await expectSameAsTwin()).toMatchObject({
      text: expect.stringContaining('joins B1'),
      raw: expect.stringContaining('/Subtype /Image'),
    })
  })

  await test.step("one click gives the players the GM's names", async () => {
    await expect(app.field('Missing names')).toContainText('1 name is missing')
    await app.button('Use mine').click()
    await expect(previewOf(app).first()).toContainText('Decoy')
    await app.undo()
  })

  await test.step('without their reading, the glyphs have no words', async () => {
    await app.choose('Player handout')
    await app.field('The reading of each glyph').uncheck()
    await expect(previewOf(app).locator('.glyphs svg')).toHaveCount(7)
    const path = await exportPdf(app, folder)
    expect((await readPdf(path)).text).toContain('Door Someone')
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

  await test.step('a hidden ward is handed out alone once it is found', async () => {
    await app.choose('Site')
    await app.button('Hand out w3').click()
    await expect(previewOf(app).getByRole('heading', { level: 2 })).toHaveText(['A spot'])
    await expect(previewOf(app).locator('.glyphs svg')).toHaveCount(2)
  })
})
