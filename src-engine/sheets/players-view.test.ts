import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { siteFromMap } from '../import/maps/floor-map'
import { duplicateWard, moveWard } from '../site/edits/wards'
import { campaignWith } from '../testing/campaigns'
import { DUNGEON, points } from '../testing/map-files'
import { dungeonMap, vttMap } from '../testing/maps'
import { markFound } from '../ward/edits'
import { playersViewsOf } from './players-view'

const viewIn = (campaign) => playersViewsOf(campaign, { sites: campaign.sites.order, hasReading: true })[0]
const viewOf = (site, more) => viewIn(campaignWith({ ...more, sites: [{ id: 'site', ...site }] }))

function viewOfMap(map) {
  const empty = campaignWith({})
  return viewIn(applyEdit(empty, siteFromMap(empty, map)).campaign)
}

const outline = (x) => [[x, 0], [x + 10, 0], [x + 10, 10], [x, 10]] // prettier-ignore

test("none of the GM's ids, names or notes is in it, and each thing shows only its kind", () => {
  const secret = (id) => ({ id: `secret-${id}`, name: 'Secret' })
  const notes = 'Secret'
  const view = viewOf({
    ...{ name: 'Secret', notes, floors: [{ ...secret('floor'), image: 'e'.repeat(64) }] },
    rooms: [{ ...secret('room'), notes, outline: outline(0) }],
    things: [
      { ...secret('door'), notes, kind: 'place', role: 'door' },
      { ...secret('guard'), kind: 'creature', role: 'sleeper', hitPoints: 777 },
      { ...secret('sword'), kind: 'item', role: 'weapon', carriedBy: 'secret-guard' },
    ],
    wards: [{ ...secret('ward'), notes, on: 'secret-sword', phrase: 'PBI fire 2 "Secret"' }],
  })
  expect(JSON.stringify(view)).not.toMatch(/secret|sleeper|777|eee/i)
  expect(view).toMatchObject({
    name: 'A place',
    things: [{ name: 'A weapon' }],
    floors: [{ name: 'A floor', rooms: [{ name: 'A room' }], things: [{ name: 'A door' }, { name: 'A creature' }] }],
  })
})

test('names for the players are shown without true names, and the party go by their own', () => {
  const characters = [
    { id: 'Nessa', group: 'party' },
    { id: 'Lich', trueName: 'Vex' },
  ]
  const named = { playerName: "Vex's" }
  const things = [{ id: 'a', kind: 'place', ...named }, ...characters.map(({ id }) => ({ id, character: id }))]
  const site = {
    ...named,
    floors: [{ id: 'a', ...named }],
    rooms: [{ id: 'a', outline: outline(0), ...named }],
    things,
  }
  const seen = { name: "Someone's" }
  expect(viewOf(site, { characters })).toMatchObject({
    ...seen,
    floors: [{ ...seen, rooms: [seen], things: [seen, { name: 'Nessa' }, { name: 'A creature' }] }],
  })
})

test('a site with secrets looks just like one without them', () => {
  const bare = { floors: [{ id: 'a' }], rooms: [{ id: 'hall', outline: outline(0) }] }
  const things = [
    { id: 'panel', kind: 'place', door: 'secret', at: [10.3, 5] },
    { id: 'chest', kind: 'item', at: [15, 5] },
    { id: 'tile', kind: 'place', at: [5, 5] },
    { id: 'lurker', kind: 'creature', floor: 'b', hidden: true },
  ]
  const wards = things.map(({ id }) => ({ id, on: id, phrase: 'PBI fire', hidden: id === 'tile' }))
  const rooms = [...bare.rooms, { id: 'closet', outline: outline(10), hidden: true }]
  expect(viewOf({ floors: [{ id: 'a' }, { id: 'b' }], rooms, things, wards })).toStrictEqual(viewOf(bare))
  expect(viewOf({ ...bare, things: things.slice(0, 1) })).toStrictEqual(viewOf(bare))
})

test('a dungeon looks as if its secret door, and all past it, were not there', () => {
  const isEast = ({ x }) => x > -2
  const without = { rects: DUNGEON.rects.filter(isEast), doors: DUNGEON.doors.filter(isEast), notes: [] }
  expect(viewOfMap(dungeonMap())).toStrictEqual(viewOfMap(dungeonMap(without)))
})

test('the gap that a map leaves for a door is walled up while the door is hidden', () => {
  const map = vttMap()
  const shut = vttMap({ portals: [], line_of_sight: [points([17, 21], [11, 21], [11, 25], [17, 25], [17, 21])] })
  const wallsOf = (each) => new Set(viewOfMap(each).floors[0].walls)
  expect(wallsOf({ ...map, things: [{ ...map.things[0], hidden: true }] })).toEqual(wallsOf(shut))
  expect(wallsOf(map).size).toBe(5)
})

test('a hidden ward is shown once it is found, but not its neighbours, its copy, or where its hidden bearer is', () => {
  const things = ['idol', 'urn'].map((id) => ({ id, kind: 'item', hidden: true }))
  const wards = ['PBI fire', 'PBI sleep'].map((phrase) => ({ id: phrase, phrase, on: 'idol' }))
  const entryIn = ({ sites }) => ({ site: sites.byId.get('site'), record: sites.byId.get('site').wards[0] })
  const start = campaignWith({ sites: [{ id: 'site', things, wards }] })
  const found = applyEdit(start, markFound(entryIn(start), true)).campaign
  const viewAfter = (edit) => viewIn(applyEdit(found, edit).campaign)
  const entry = entryIn(found)

  expect(viewIn(found)).toMatchObject({ things: [{ phrases: [[{}, { reading: 'fire' }]] }], floors: [] })
  expect(viewAfter(duplicateWard(found, entry))).toEqual(viewIn(found))
  for (const edit of [moveWard(entry, entry.site, 'urn'), markFound(entry, false)])
    expect(viewAfter(edit).things).toEqual([])
})
