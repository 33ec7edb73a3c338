import { expect, test } from 'vitest'
import { isInRoom } from '../site/area'
import { campaignWith } from '../testing/campaigns'
import { playersPlansOf } from './players-plans'

const HASH = 'a'.repeat(64)
const box = (left, top, right, bottom) => [[left, top], [right, top], [right, bottom], [left, bottom]] // prettier-ignore
const rooms = (...outlines) => outlines.map((outline, i) => ({ id: `r${i}`, outline }))

function plansOf(site, order) {
  const campaign = campaignWith({ sites: [{ id: 'site', ...site }] })
  return playersPlansOf(campaign, { sites: ['site'], ...order }, new Map([[HASH, { width: 400, height: 200 }]]))
}

test('a plan tells of no ward, no creature, and no small thing that has no name for the players', () => {
  const things = [
    { id: 'door', kind: 'place', role: 'door' },
    { id: 'tile', kind: 'place' },
    { id: 'well', kind: 'place', playerName: 'A well' },
    { id: 'sword', kind: 'item', role: 'weapon' },
    { id: 'guard', kind: 'creature', playerName: 'A guard' },
  ]
  const wards = things.map(({ id }) => ({ id, on: id, phrase: 'PBI fire' }))
  expect(plansOf({ things, wards }).plans[0].floor.things).toMatchObject([
    { name: 'A door', phrases: [] },
    { name: 'A well', phrases: [] },
  ])
})

test('tiles begin on the grid, name those that they join, and skip blank ground', () => {
  const [{ tiles }] = plansOf({ rooms: rooms(box(0, 0, 60, 10), box(0, 10, 10, 80)) }, { isTiled: true }).plans
  expect(tiles).toEqual([
    { name: 'A1', extent: { left: -5, top: -5, right: 30, bottom: 40 }, joins: { right: 'B1', bottom: 'A2' } },
    { name: 'B1', extent: { left: 30, top: -5, right: 65, bottom: 40 }, joins: { left: 'A1' } },
    { name: 'A2', extent: { left: -5, top: 40, right: 30, bottom: 85 }, joins: { top: 'A1' } },
  ])
})

test('a floor that fits one tile only off the grid takes one tile', () => {
  const [{ tiles }] = plansOf({ rooms: rooms(box(2, 2, 36, 46)) }, { isTiled: true }).plans
  expect(tiles).toMatchObject([{ extent: { left: 1.5, top: 1.5 } }])
})

test('a wall along the edge of a tile takes no tile beyond it', () => {
  const [{ tiles }] = plansOf({ rooms: rooms(box(0, 0, 70, 45), box(0, 45, 35, 90)) }, { isTiled: true }).plans
  expect(tiles.map(({ name }) => name)).toEqual(['A1', 'B1', 'A2'])
})

test('a hall has tiles in its middle, up to the limit', () => {
  const hall = (feet) => plansOf({ rooms: rooms(box(0, 0, feet, 260)) }, { isTiled: true })
  expect(hall(340).plans[0].tiles).toHaveLength(60)
  expect(hall(355)).toMatchObject({
    plans: [{ tiles: [] }],
    fault: 'The tiles would take 66 pages, and the limit is 60.',
  })
  expect(hall(90_000).fault).toContain('too many pages')
})

test("the GM's picture is used only if he asks, and is then whole on a floor with no secrets", () => {
  const floors = [{ id: 'a', image: HASH, imageFeet: 70 }]
  expect(plansOf({ floors }).plans).toEqual([])
  expect(plansOf({ floors }, { hasPicture: true, isTiled: true }).plans).toMatchObject([
    { extent: { left: 0, top: 0, right: 70, bottom: 35 }, floor: { picture: { cutTo: undefined } }, tiles: [{}, {}] },
  ])
})

test.each([
  ['rooms', { rooms: rooms(box(0, 0, 20, 10), box(20, 0, 30, 10)) }, []],
  ['bare walls', {}, [[...box(0, 0, 30, 10), [0, 0]], [[20, 0], [20, 10]]]], // prettier-ignore
])('a picture with %s is cut to the near side of a secret door', (_, site, walls) => {
  const things = [{ id: 'panel', kind: 'place', door: 'secret', at: [20, 5] }]
  const [{ floor, extent }] = plansOf(
    { ...site, things, floors: [{ id: 'a', image: HASH, walls }] },
    { hasPicture: true },
  ).plans
  const isShown = (x) => floor.picture.cutTo.some((outline) => isInRoom({ outline }, [x, 5]))
  expect([-2, 1, 19, 21, 29].filter(isShown)).toEqual([1, 19])
  expect(extent.right).toBe(20)
})
