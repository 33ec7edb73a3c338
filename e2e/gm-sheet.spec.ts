import { join } from 'node:path'
import { KEEP_FIELDS } from '../src-engine/testing/keep'
import { expect, leywright, test } from './support/fixtures'
import { readPdf } from './support/pdf'
import { previewOf } from './support/sheets'

const [KEEP] = KEEP_FIELDS.sites

/** The keep's storeys laid side by side, as one floor. */
function flatKeep() {
  const moved = ([x, y], floor) => [x, y + 70 * KEEP.floors.findIndex(({ id }) => id === floor)]
  const rooms = KEEP.rooms.map(({ floor, ...room }) => ({
    ...room,
    outline: room.outline.map((at) => moved(at, floor)),
  }))
  const things = KEEP.things.map(({ floor, leadsTo, at, ...thing }) => ({ ...thing, at: at && moved(at, floor) }))
  return { ...KEEP_FIELDS, sites: [{ ...KEEP, floors: [], rooms, things }] }
}

test('fifteen wards on one floor take four pages at most, with every name and note', async ({
  campaignFile,
  folder,
}) => {
  const path = join(folder, 'keep.pdf')
  // Letter is the shorter paper.
  expect(await leywright('print', campaignFile(flatKeep()), '--out', path, '--paper=letter')).toMatchObject({ code: 0 })
  // Inter has one glyph for both apostrophes, and PDF.js reads it as the other.
  const pages = (await readPdf(path)).pages.map((page) => page.replaceAll('ʼ', '’'))
  expect(pages.length).toBeLessThanOrEqual(4)

  expect(KEEP.wards.filter(({ name }) => !pages[1].includes(name))).toEqual([])
  const entries = pages.join(' ').split('Room by room')[1]
  expect(entries.match(/SAVE \d+/g)).toHaveLength(15)
  const notes = [...KEEP.rooms, ...KEEP.things, ...KEEP.wards].flatMap((each) => each.notes ?? [])
  expect(notes.map((note) => entries.split(note).length - 1)).toEqual(notes.map(() => 1))
})

test('so do fifteen wards that each have a room and a thing to themselves', async ({ campaignFile, folder }) => {
  const rooms = KEEP.wards.map((_, i) => ({
    id: `r${i}`,
    name: `Chamber of the winds ${i}`,
    outline: [[0, 0], [30, 0], [30, 30], [0, 30]].map(([x, y]) => [x + 30 * (i % 5), y + 30 * Math.floor(i / 5)]), // prettier-ignore
    notes: 'Dust, old bones and a cold draught.',
  }))
  const things = rooms.map(({ outline: [[x, y]] }, i) => ({ id: `t${i}`, kind: 'place', at: [x + 15, y + 15] }))
  const wards = KEEP.wards.map((ward, i) => ({ ...ward, on: `t${i}`, rooms: [] }))
  const path = join(folder, 'idols.pdf')
  await leywright(
    'print',
    campaignFile({ ...KEEP_FIELDS, sites: [{ id: 'idols', rooms, things, wards }] }),
    '--out',
    path,
  )
  expect((await readPdf(path)).pages.length).toBeLessThanOrEqual(4)
})

/** Runs in the page: the words that are outside their page or its body, or that lie on other words. */
function lostWordsOn(page) {
  const lines = []
  const lost = []
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT)
  for (let node; (node = walker.nextNode());) {
    if (!node.data.trim() || node.parentElement.closest('svg')) continue
    const range = document.createRange()
    range.selectNode(node)
    const frame = (node.parentElement.closest('.sheet-page > .body') ?? page).getBoundingClientRect()
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4 }
      const isCut =
        line.left < frame.left || line.right > frame.right || line.top < frame.top || line.bottom > frame.bottom
      const meets = (other) =>
        line.left < other.right && other.left < line.right && line.top < other.bottom && other.top < line.bottom
      if (isCut || lines.some(meets)) lost.push(node.data)
      lines.push(line)
    }
  }
  return lost
}

test('no word is cut or covered, however long the names and notes', async ({ appWith }) => {
  const longest = (name, i) => (i % 2 ? name.replace(/\W/g, '') : `${name} and `).repeat(50).slice(0, 200)
  const named = (each, i = 0) => ({ ...each, name: longest(each.name, i) })
  const noted = (each, i) => ({ ...named(each, i), notes: 'So it goes on. '.repeat([0, 39, 90][i % 3]) })
  const [floors, rooms, things, wards] = [
    KEEP.floors.map(named),
    ...[KEEP.rooms, KEEP.things, KEEP.wards].map((all) => all.map(noted)),
  ]
  const app = await appWith({
    name: longest('Gallowmere', 0),
    characters: KEEP_FIELDS.characters.map(named),
    effects: [
      {
        id: 'fire',
        kind: 'active',
        damage: '12D6x100+3D4+150',
        perLevel: true,
        perRound: true,
        mega: true,
        minutesPerLevel: 500.5,
      },
    ],
    sites: [{ ...named(KEEP), floors, rooms, things, wards }],
  })
  await app.go('Print')
  await app.choose('A4')
  await expect(previewOf(app).last()).toContainText(/Page (\d+) of \1/)

  for (const page of await previewOf(app).all()) {
    await page.scrollIntoViewIfNeeded()
    await page.locator('.block').first().waitFor()
    expect(await page.evaluate(lostWordsOn)).toEqual([])
  }
})
