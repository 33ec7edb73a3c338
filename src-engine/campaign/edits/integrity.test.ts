import { expect, test } from 'vitest'
import { campaignWith } from '../../testing/campaigns'
import { folk, joins, listsFor, riteIn } from '../../testing/rituals'
import { propSchema } from '../records/prop'
import { applyEdit, IntegrityRefusal } from './edit'
import { historyOf, perform, undo } from './history'
import { setField } from './records'

const campaign = campaignWith({
  ...listsFor({ people: [folk('ann', 5)], fetishes: [{ id: 'gem', capacity: 5 }], links: [joins('ann')] }),
  maps: [{ id: 'marsh', lines: [{ id: 'line', from: [0, 0], to: [9, 9] }] }],
  sites: [{ id: 'vault', things: [{ id: 'door', kind: 'place' }], wards: [{ id: 'bell', on: 'door' }] }],
})

const vaultIn = ({ sites }) => sites.byId.get('vault')
const repeatFirst = (list) => list.push({ ...list[0] })
const addingProp =
  (id, key = id) =>
  ({ props }) => {
    props.byId.set(key, propSchema.parse({ id }))
    props.order.push(key)
  }
function deleteAnn({ characters }) {
  characters.byId.delete('ann')
  characters.order.pop()
}

test.each([
  ['rituals[0].links[0].to is "gem", but no character has that id', (draft) => (riteIn(draft).links[0].to = 'gem')],
  ['rituals[0].links[0].from is "ann", but no character, fetish or prop has', deleteAnn],
  ['sites[0].wards[0].on is "door", but no thing in this site has', (draft) => vaultIn(draft).things.pop()],
  ['sites[0].wards[1].id is "bell", and so is', (draft) => repeatFirst(vaultIn(draft).wards)],
  ['maps[0].lines[1].id is "line", and so is', (draft) => repeatFirst(draft.maps.byId.get('marsh').lines)],
  ['props is "ann", and so is characters', addingProp('ann')],
  ['props must not be "ritual"', addingProp('ritual')],
  ['props[0].id is not the id that it is kept under', addingProp('gong', 'bell')],
  ['characters must list each of its records once', ({ characters }) => (characters.order[0] = 'ann')],
  ['characters must list each of its records once', ({ characters }) => characters.order.pop()],
  ['fetishes must list each of its records once', ({ fetishes }) => fetishes.byId.delete('gem')],
  ['props must list each of its records once', ({ props }) => props.byId.set('a', propSchema.parse({ id: 'a' }))],
])('an edit is refused where %s', (message, apply) => {
  expect(() => applyEdit(campaign, { label: '', apply })).toThrow(IntegrityRefusal)
  expect(() => applyEdit(campaign, { label: '', apply })).toThrow(`would not open again: ${message}`)
})

test('a keystroke reads no record but its own, even after an undo', () => {
  const crowded = campaignWith(listsFor({ people: [folk('ann', 5), folk('bo', 5)] }))
  let reads = 0
  const bo = Object.freeze(crowded.characters.byId.get('bo'))
  crowded.characters.byId.set('bo', new Proxy(bo, { get: (_, key) => (typeof key === 'string' && reads++, bo[key]) }))
  const typing = (notes) => setField({ list: 'characters', id: 'ann' }, ['notes'], notes, 'type')

  const gesture = Symbol('typing')
  const start = undo(perform(historyOf(crowded), typing('x')))
  reads = 0
  const end = ['a', 'ab', 'abc'].reduce((history, notes) => perform(history, typing(notes), gesture), start)
  expect([end.campaign.characters.byId.get('ann').notes, reads]).toEqual(['abc', 0])
})
