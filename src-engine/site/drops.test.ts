import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { ANN, campaignOfSite, DOOR, setupIn } from '../testing/sites'
import { dropOnSite } from './drops'
import { scriptsOf } from './scripts'

const AXE = { id: 'axe', name: 'Axe', kind: 'item', at: [10, 0] }
const WARDS = [
  { name: 'Latch', phrase: 'trigger' },
  { name: 'Blaze', phrase: 'PBI fire AoE' },
  { name: 'Bell', phrase: 'trigger', fires: 'w0' },
]
const campaign = campaignOfSite({ things: [DOOR, ANN, AXE], wards: WARDS })
const setup = setupIn(campaign)
const [door, ann, axe] = setup.things
const [latch, blaze, bell] = setup.wards

/** The drop, with the site that it leaves. */
function drop(drag, target) {
  const result = dropOnSite(campaign, setup, drag, { at: [5, 5], ...target })
  return { ...result, site: result.edit && applyEdit(campaign, result.edit).campaign.sites.byId.get('site') }
}

test('a new thing goes where it is dropped under a free name, and a new item goes to the creature there', () => {
  const put = drop({ kind: 'new-thing', fields: { name: 'Door', kind: 'place' } }, { thing: ann })
  expect(put).toMatchObject({ caption: 'Door', landsOn: undefined, selection: { member: 'things', ids: ['door-2'] } })
  expect(put.site.things[3]).toMatchObject({ name: 'Door 2', at: [5, 5] })

  const given = drop({ kind: 'new-thing', fields: { name: 'Pole', kind: 'item' } }, { thing: ann })
  expect(given).toMatchObject({ caption: 'Pole for Ann', landsOn: 'thing' })
  expect(given.site.things[3]).toMatchObject({ carriedBy: 'ann', at: [100, 0] })
})

test('a phrase is drawn on a thing, and W7 objects to an area on any but a place', () => {
  const drag = { kind: 'phrase', phrase: { name: 'Frost', phrase: 'PBI cold AoE', notes: '', bearer: 'place' } }
  const onFloor = drop(drag, {})
  expect([onFloor.caption, onFloor.site.wards[3].on]).toEqual(['Draw Frost on a new spot', 'spot'])
  expect(onFloor.site.things[3]).toMatchObject({ kind: 'place', at: [5, 5] })
  expect(drop(drag, { thing: door })).toMatchObject({ caption: 'Draw Frost on Door', objection: undefined })

  const { objection, site, selection } = drop(drag, { thing: axe })
  expect(objection).toMatch(/only on an anchored place/)
  expect(site.wards[3]).toMatchObject({ id: selection.ids[0], on: 'axe', state: 'empowered' })
})

test('a kit goes onto a thing only if it has one bearer', () => {
  const kitOf = (...things) => ({ kind: 'kit', kit: { name: 'Kit', things, wards: [blaze.record] } })
  const onto = drop(kitOf(door.record), { thing: axe })
  expect([onto.caption, onto.site.wards[3].on, onto.site.things.length]).toEqual(['Lay Kit on Axe', 'axe', 3])
  const beside = drop(kitOf(door.record, axe.record), { thing: axe })
  expect([beside.caption, beside.site.wards[3].on, beside.site.things.length]).toEqual(['Lay Kit here', 'door-2', 5])
})

test('T5: a trigger dropped on a ward fires it, and a loop is objected to', () => {
  const attached = drop({ kind: 'ward', ward: latch }, { thing: door, ward: blaze })
  expect(attached).toMatchObject({ caption: 'Latch fires Blaze', landsOn: 'ward', objection: undefined })
  expect(attached.site.wards[0].fires).toBe('w1')
  expect(drop({ kind: 'ward', ward: latch }, { thing: door, ward: bell }).objection).toBe('Attachments must not loop.')
})

test('a ward moves to another bearer, and does nothing on its own', () => {
  const drag = { kind: 'ward', ward: blaze }
  expect(drop(drag, { thing: door, ward: latch })).toEqual({ caption: 'Drop Blaze on another thing' })
  const { caption, objection, site } = drop(drag, { thing: axe })
  expect([caption, site.wards[1].on, site.wards[1].state]).toEqual(['Move Blaze to Axe', 'axe', 'empowered'])
  expect(objection).toMatch(/not on an item/)
})

test('an intruder dropped on a trap touches it, where a guard only moves', () => {
  const target = { thing: door, script: scriptsOf(setup.site)[0] }
  const { caption, site } = drop({ kind: 'things', things: [{ ...ann, role: 'intruder' }] }, target)
  expect([caption, site.things[1].at]).toEqual(['Ann touches Door', [100, 0]])
  expect(site.steps).toMatchObject([{ by: ['ann'], touches: 'door' }])
  expect(drop({ kind: 'things', things: [ann] }, target).site.steps).toEqual([])
})

test('one item dropped on a creature is handed over, and several things keep their places round the first', () => {
  const handed = drop({ kind: 'things', things: [axe] }, { thing: ann })
  expect([handed.caption, handed.site.things[2].carriedBy]).toEqual(['Ann carries Axe', 'ann'])
  const moved = drop({ kind: 'things', things: [axe, door] }, { thing: ann })
  expect(moved.caption).toBe('2 things')
  expect(moved.site.things.map(({ at }) => at.join())).toEqual(['-5,5', '100,0', '5,5'])
})
