// Ann and items fail a ward's save 13 times in 20 and an alarm's 16; Bo, at +3, fails 10 and 13.
import { expect, test } from 'vitest'
import { cited } from '../../testing/campaigns'
import { ANN, BO, DOOR, MAKER, oddsOf, setupOf, touch } from '../../testing/sites'
import { problemsIn } from '../problems/problems'

const POLE = { id: 'pole', kind: 'item', at: [100, 0] }
const at = (thing, x, y = 0) => ({ ...thing, at: [x, y] })

test('T1: an inflict fires at its bearer, even its maker, and its area spares him', () => {
  const wards = [{ phrase: 'inflict sleep', on: 'maker' }, 'inflict fire AoE "Bo Tam"']
  const odds = oddsOf({ things: [DOOR, at(MAKER, 5), at(ANN, 5), at(BO, 5)], wards })
  expect(odds.fires).toEqual([1, 1])
  expect(odds.hit).toEqual({ door: 0.65, maker: 0.65, ann: 0.65, bo: 0 })
})

test('T2: a sequence moves one place a step, past wards that are drawn, spent or faulty', () => {
  const skipped = [{ phrase: 'PBI fire 1', state: 'spent' }, { phrase: 'PBI fire 2', state: 'drawn' }, 'PBI 3']
  const wards = ['PBI sleep 9', 'PBI sleep 5', ...skipped]
  expect(oddsOf({ wards, steps: [touch('ann')] }).fires).toEqual([0, 0.65, 0, 0, 0])
  expect(oddsOf({ wards, steps: [touch('ann', 'door', { times: 2 })] }).fires).toEqual([0.4225, 0.8775, 0, 0, 0])
})

test('T2: a permanent ward that has fired stays armed, and no longer holds its sequence up', () => {
  const wards = [{ phrase: 'PBI sleep 1 permanence', hasFired: true }, 'PBI sleep 2']
  expect(oddsOf({ wards, steps: [touch('ann')] }).fires).toEqual([0.65, 0.65])
})

test('T2: a number used again on one bearer is an error in the later ward, which does nothing', () => {
  const things = [DOOR, ANN, POLE]
  const site = {
    things,
    wards: ['PBI sleep 1', 'PBI fire 1', { phrase: 'PBI fire 1', on: 'pole' }],
    steps: [touch('ann')],
  }
  expect(problemsIn(setupOf(site))).toMatchObject([{ rule: 'T2', severity: 'error', ward: 'w1' }])
  expect(oddsOf(site).fires).toEqual([0.65, 0, 0])
})

test('T3: a toucher listed twice saves once', () => {
  expect(oddsOf({ wards: ['PBI sleep'], steps: [touch(['ann', 'ann'])] }).fires).toEqual([0.65])
})

test('T4: one who has been hit stays out of a step that says so, and of no other', () => {
  const firingsFor = (...steps) => oddsOf({ wards: ['PBI sleep permanence'], steps }).firings
  expect(firingsFor(touch('ann', 'door', { times: 2, stopIfHit: true }))).toEqual([0.8775])
  expect(firingsFor(touch('ann'), touch('ann', 'door', { stopIfHit: true }))).toEqual([0.8775])
  expect(firingsFor(touch('ann', 'door', { stopIfHit: true }), touch('ann'))).toEqual([1.3])
})

test('T4: gear goes where its carrier goes, and a pole goes ahead of him alone', () => {
  const site = { things: [DOOR, ANN, { ...POLE, carriedBy: 'ann' }], wards: ['PBI fire AoE'] }
  expect(oddsOf({ ...site, steps: [touch('ann')] }).hit).toEqual({ door: 0, ann: 0.65, pole: 0.4225 })
  expect(oddsOf({ ...site, steps: [touch('pole')] }).hit).toEqual({ door: 0, ann: 0, pole: 0.65 })
})

test('T5: attached alarms simply fire, down a chain, and the last ward aims at the toucher', () => {
  const wards = [{ phrase: 'trigger', fires: 'w1' }, { phrase: 'magic-alarm 1 "Ann Rook"', fires: 'w2' }, 'PBI sleep 1']
  const odds = oddsOf({ wards, steps: [touch('ann')] })
  expect([odds.fires, odds.hit.ann]).toEqual([[0.8, 0.8, 0.8], 0.52])
})

test('T5, W8: an attached inflict is spent even with permanence, and an attached infliction is not', () => {
  const firingsFor = (phrase) =>
    oddsOf({
      wards: [{ phrase: 'trigger permanence', fires: 'w1' }, phrase],
      steps: [touch('ann', 'door', { times: 2 })],
    }).firings
  expect(firingsFor('inflict fire permanence')).toEqual([1.6, 0.96])
  expect(firingsFor('PBI fire permanence')).toEqual([1.6, 1.6])
})

test.each([
  ['a sound alarm', [{ phrase: 'sound-alarm', fires: 'w1' }, 'PBI fire'], ['error T5']],
  ['a ward itself', [{ phrase: 'trigger', fires: 'w0' }], ['error T5']],
  [
    'a loop',
    [
      { phrase: 'trigger', fires: 'w1' },
      { phrase: 'trigger', fires: 'w0' },
    ],
    ['error T5', 'error T5'],
  ],
])('T5: an attachment to %s is an error, and nothing fires', (_, wards, problems) => {
  const site = { wards, steps: [touch('ann')] }
  expect(cited(problemsIn(setupOf(site)))).toEqual(problems)
  expect(oddsOf(site).fires).toEqual(wards.map(() => 0))
})

const L_SHAPE = {
  id: 'hall',
  outline: [
    [0, -10],
    [20, -10],
    [20, 0],
    [10, 0],
    [10, 20],
    [0, 20],
  ],
}

test('W7: a confined area holds what is in its room or on its walls, and within its radius', () => {
  const spots = { inside: [5, 15], wall: [20, -5], notch: [15, 10], behind: [-5, 0] }
  const things = [DOOR, ...Object.entries(spots).map(([id, spot]) => ({ id, kind: 'creature', at: spot }))]
  const hitFor = (ward) => oddsOf({ things, rooms: [L_SHAPE], wards: [{ phrase: 'inflict sleep AoE', ...ward }] }).hit
  expect(hitFor({})).toEqual({ door: 0, inside: 0.65, wall: 0.65, notch: 0.65, behind: 0.65 })
  expect(hitFor({ rooms: ['hall'] })).toEqual({ door: 0, inside: 0.65, wall: 0.65, notch: 0, behind: 0 })
  expect(hitFor({ rooms: ['hall'], level: 1 })).toMatchObject({ inside: 0, wall: 0 })
})

test('W7: an area passes over an exempt thing, which can still set the ward off by touching its bearer', () => {
  const things = [DOOR, at(ANN, 5), at(BO, 5), at(POLE, 5)]
  const wards = ['PBI sleep AoE', 'sound-alarm AoE'].map((phrase) => ({ phrase, exempt: ['ann'] }))
  const oddsFor = (step) => oddsOf({ things, wards, steps: [step] })
  expect(oddsFor(touch('bo')).hit.ann).toBe(0)
  expect(oddsFor(touch('ann', 'pole')).fires).toEqual([0, 0])
  expect(oddsFor(touch('bo', 'ann')).fires).toEqual([0, 0])
  expect(oddsFor(touch('ann')).fires).toEqual([0.65, 0.8])
})

test('W7: a file that confines a ward to no room is refused, with the place', () => {
  expect(() => setupOf({ rooms: [L_SHAPE], wards: [{ phrase: 'trigger', rooms: ['hal'] }] })).toThrow(
    'sites[0].wards[0].rooms[0] is "hal", but no room in this site has that id. Did you mean "hall"?',
  )
})

test('W10: an infliction on an unnamed creature has an error, so does nothing', () => {
  const firesFor = (phrase) => oddsOf({ wards: [{ phrase, on: 'ann' }], steps: [touch('bo', 'ann')] }).fires
  expect([firesFor('PBI sleep'), firesFor('PBI sleep "Ann Rook"')]).toEqual([[0], [0.5]])
})
