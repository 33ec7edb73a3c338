import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anySite } from '../../testing/random-sites'
import { ANN, BO, DOOR, MAKER, oddsOf, setupOf, touch } from '../../testing/sites'
import { indexSite } from './indexed-site'
import { frameCount, replay } from './replay'
import { UNTOUCHED } from './state'
import { step } from './step'

const SCALD = [{ id: 'scald', feels: 'anything', damage: '2D6', outcome: 'is scalded' }]

/** Answers with these dice in turn. */
const played = (site, state, by, dice, touches = 'door') =>
  step(site, state, { kind: 'touch', by, touches, stopIfHit: false }, () => dice.shift())

const texts = ({ log }) => log.map(({ text }) => text)

test('a step asks for each die in turn', () => {
  const site = indexSite(setupOf({ effects: SCALD, wards: ['PBI scald'] }))
  const after = (...dice) => played(site, UNTOUCHED, ['bo'], dice)
  const asked = []
  step(site, UNTOUCHED, { kind: 'touch', by: ['bo'], touches: 'door' }, (request) => asked.push(request))
  expect(asked).toMatchObject([
    { kind: 'save', thing: 'bo', label: 'Bo saves against w0: d20 + 3, needing 14.' },
    { kind: 'damage', dice: [{ rolls: [{ count: 2, sides: 6 }] }], rounds: 1 },
  ])
  expect(texts(after(11))).toEqual(['Bo saves against w0: 11 + 3 = 14, needing 14.'])
  expect(after(10, 7).state).toEqual({
    fired: [{ ward: 'w0', times: 1 }],
    moved: [{ thing: 'bo', to: 'door' }],
    hits: [{ thing: 'bo', ward: 'w0', times: 1, damage: 7 }],
  })
})

test('the log says why each ward did or did not fire', () => {
  const things = [DOOR, ANN, MAKER, { id: 'Arrow', kind: 'item' }, { id: 'far', kind: 'place', at: [50, 0] }]
  const wards = [
    'PBI charm 1 "Ann Rook"',
    'PBI scald 2',
    { phrase: 'PBI scald', state: 'drawn' },
    { phrase: 'sound-alarm AoE', on: 'far' },
    { phrase: 'trigger', fires: 'w5' },
    'PBI sleep',
  ]
  const site = indexSite(setupOf({ effects: SCALD, things, wards }))
  const first = played(site, UNTOUCHED, ['maker', 'Arrow', 'ann'], [2])
  expect(texts(first)).toEqual([
    'w1 is number 2, and waits for w0.',
    'w2 is only drawn, and not yet empowered.',
    'w3 reaches 30 ft, and Door is 50 ft away.',
    'w5 waits only for w4.',
    'w0 ignores Quill: its maker.',
    'w0 ignores Arrow: cannot feel charm.',
    'w0 ignores Ann: safe by name.',
    'w4 ignores Quill: its maker.',
    'Arrow fails against w4: 2, needing 17.',
    'w4 fires, alerting Quill. It is spent.',
    'w5 fires. It is spent.',
    'w5 ignores Arrow: cannot feel sleep.',
  ])
  expect(texts(played(site, first.state, ['maker'], []))).toContain('w4 is spent.')
})

test('a state outlives the things and wards that it names', () => {
  const before = indexSite(setupOf({ wards: ['PBI sleep', 'PBI sleep'] }))
  const { state } = played(before, UNTOUCHED, ['ann'], [20, 1])
  const after = indexSite(setupOf({ things: [BO, DOOR], wards: [{ id: 'w1', phrase: 'PBI sleep' }] }))
  expect(texts(played(after, state, ['bo'], []))).toEqual(['w1 is spent.'])
})

test('the same seed gives the same replay, with a frame for every round', () => {
  fc.assert(
    fc.property(anySite({ mostWards: 6, mostSteps: 4 }), fc.nat(), ({ site }, seed) => {
      const setup = setupOf(site)
      const frames = () => [...replay(indexSite(setup), setup.site.steps, seed)]
      expect(frames()).toEqual(frames())
      expect(frames()).toHaveLength(frameCount(setup.site.steps))
      expect(frames().flatMap(texts).join()).not.toMatch(/undefined|NaN/)
    }),
    { numRuns: 80 },
  )
})

test('many replays come to the exact odds', () => {
  const site = { effects: SCALD, wards: ['PBI scald AoE'], steps: [touch(['ann', 'bo'])] }
  const setup = setupOf(site)
  const indexed = indexSite(setup)
  const damages = Array.from({ length: 2000 }, (_, seed) => {
    const { hits } = [...replay(indexed, setup.site.steps, seed)].at(-1).state
    return hits.find(({ thing }) => thing === 'bo')?.damage ?? 0
  })
  expect(oddsOf(site).damage.bo.mean).toBeCloseTo(3.5)
  expect(damages.reduce((sum, damage) => sum + damage) / damages.length).toBeCloseTo(3.5, 0)
})
