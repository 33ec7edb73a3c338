import { expect, test } from 'vitest'
import { playersViewsOf } from '#engine/sheets/players-view'
import { keepCampaign } from '#engine/testing/keep'
import { campaignOfSite } from '#engine/testing/sites'
import { Brush } from '../../canvas/brush'
import { boundsOf, boxAround, isInside } from '../../canvas/geometry'
import { PAPER_INK } from '../../canvas/ink'
import { planDiagram, playersPlanAtScale, playersPlanDiagram } from './diagram'
import { cornersOf, rectangle, rotated } from './shapes'

/** Paints nothing, and keeps the box of each row of words. A letter is half as wide as it is tall. */
class Reader extends Brush {
  rows = []
  place = (spot) => spot
  widthOf = (words, { size = 12 }) => (words.length * size) / 2
  circle = () => undefined
  arc = this.circle
  box = this.circle
  line = this.circle
  path = this.circle
  faded = (_, paint) => paint()
  clipped = this.faded

  turned(at, angle, paint) {
    const { place } = this
    this.place = (spot) => place({ x: at.x + rotated(spot, angle).x, y: at.y + rotated(spot, angle).y })
    paint()
    this.place = place
  }

  text(words, at, lettering) {
    const box = boxAround(at, this.widthOf(words, lettering) / 2, (lettering.size ?? 12) * 0.4)
    this.rows.push({ words, ...lettering, ...boundsOf(cornersOf(box).map(this.place)) })
  }
}

function rowsOn(diagram) {
  const reader = new Reader(undefined, PAPER_INK, 1)
  diagram.paint(reader)
  return reader.rows
}

const textOn = (diagram) =>
  rowsOn(diagram)
    .map(({ words }) => words)
    .join(' ')
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

function expectLegible(diagram, names) {
  const rows = rowsOn(diagram)
  for (const name of names) expect(textOn(diagram)).toContain(name)
  expect(rows.filter((row) => rows.some((other) => other !== row && overlap(row, other)))).toEqual([])
  expect(rows.filter((row) => !cornersOf(row).every((corner) => isInside(diagram.bounds, corner)))).toEqual([])
}

const campaign = keepCampaign()
const keep = campaign.sites.byId.get('keep')
const PAGE = { width: 700, height: 900, mayTurn: true }

test.each(keep.floors.flatMap(({ id }) => [PAGE, { width: 420, height: 360 }].map((size) => [id, size])))(
  'on the floor "%s" at %o, room names are whole, and no word covers another or leaves the paper',
  (floor, size) => {
    const names = keep.rooms.filter((room) => room.floor === floor).map(({ name }) => name)
    expectLegible(planDiagram(campaign, keep, { ...size, floor }), names)
  },
)

test('rooms that are too small for their names, each with a ward in its middle, are all named and keyed', () => {
  const cells = Array.from({ length: 24 }, (_, i) => ({
    id: `cell ${i}`,
    x: 20 * (i % 12),
    y: 20 * Math.floor(i / 12),
  }))
  const rooms = cells.map(({ id, x, y }) => ({
    id,
    name: `Penitents’ ${id}.`,
    outline: rectangle([x, y], [x + 20, y + 20]),
  }))
  const things = cells.map(({ id, x, y }) => ({ id, kind: 'item', at: [x + 10, y + 10] }))
  const wards = cells.map(({ id }) => ({ id, on: id, phrase: 'PBI fire' }))
  const crowded = campaignOfSite({ rooms, things, wards })
  const diagram = planDiagram(crowded, crowded.sites.byId.get('site'), PAGE)

  expectLegible(
    diagram,
    rooms.map(({ name }) => name),
  )
  expect(rowsOn(diagram).map(({ words }) => words)).toEqual(expect.arrayContaining([...'ABCDEFGHIJKLMNOPQRSTUVWX']))
})

test('a wide plan is turned only if it may be, and keeps to its size either way', () => {
  const wide = campaignOfSite({ things: [], rooms: [{ id: 'Hall', outline: rectangle([0, 0], [300, 30]) }] })
  const [turned, level] = [true, false].map((mayTurn) =>
    planDiagram(wide, wide.sites.byId.get('site'), { ...PAGE, mayTurn }),
  )
  const isUpright = (diagram) => rowsOn(diagram).every(({ left, top, right, bottom }) => bottom - top > right - left)

  expect([turned, level].map(isUpright)).toEqual([true, false])
  for (const { bounds } of [turned, level]) {
    expect(bounds.right - bounds.left).toBeCloseTo(PAGE.width)
    expect(bounds.bottom - bounds.top).toBeLessThanOrEqual(PAGE.height)
  }
})

test('on paper, an area from another floor has its key letter on its rim', () => {
  expect(textOn(planDiagram(campaign, keep, { ...PAGE, floor: 'ground' }))).toContain('J · 30 ft, from below')
})

const [seen] = playersViewsOf(campaign, { sites: ['keep'] })[0].floors

test('the players’ plan has only the names given for them, and its scale', () => {
  expect(
    rowsOn(playersPlanDiagram(seen, PAGE, 'feet'))
      .map(({ words }) => words)
      .sort(),
  ).toEqual(['10 ft', 'A barnacled throne', 'A fine sword', 'A great hall', 'Gatehouse', 'The gate'].sort())
})

test('a plan at a fixed scale is whole squares, and has no part where only rock would be', () => {
  const plan = playersPlanAtScale(seen, 20)
  expect(plan.bounds).toEqual({ left: -100, top: -100, right: 2200, bottom: 1300 })
  expect(plan.part({ left: 0, top: 0, right: 400, bottom: 200 })).toBeUndefined()
  expect(plan.part({ left: 700, top: 400, right: 800, bottom: 500 })).toBeDefined()
})
