import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { ANN, BO, DOOR, oddsOf, setupIn, setupOf, touch } from '../testing/sites'
import { indexSite } from './play/indexed-site'
import { UNTOUCHED } from './play/state'
import { step } from './play/step'

/** Ann fails 13 times in 20, and Bo, who stands by, 10. */
const blast = (effect, ann, bo, site) => ({
  effects: [{ id: 'scald', ...effect }],
  things: [DOOR, { ...ANN, ...ann }, { ...BO, role: 'intruder', at: [5, 0], ...bo }],
  wards: ['PBI scald AoE'],
  steps: [touch('ann')],
  ...site,
})

test('T9: one roll serves all whom a firing hits', () => {
  // Ann goes down on 4 or more. Bo goes down on 3 or more, so he adds only a 3 that hits him: 0.65 × (3 + 0.5) / 6.
  const site = blast({ damage: '1D6' }, { hitPoints: 4 }, { hitPoints: 3 })
  const { down, anyDown } = oddsOf(site)
  expect(down).toEqual({ door: undefined, ann: 0.325, bo: expect.closeTo((0.65 * 0.5 * 4) / 6, 9) })
  expect(anyDown).toEqual({ chance: expect.closeTo((0.65 * 3.5) / 6, 9) })
  expect(oddsOf(site, { simulation: { trials: 50_000, seed: 1 } }).anyDown.chance).toBeCloseTo(anyDown.chance, 2)
})

test.each([
  [true, { hitPoints: 300 }, 0.325, 0.65 * 250],
  [true, { hitPoints: 4, mega: true }, 0.1625, 0.65 * 2.5],
  [false, { hitPoints: 1, mega: true }, 0, undefined],
])('T9: 1D4, with mega %s, against %j', (mega, ann, down, mean) => {
  const odds = oddsOf(blast({ damage: '1D4', mega }, ann))
  expect([odds.hit.ann, odds.down.ann, odds.damage.ann?.mean]).toEqual([0.65, down, mean && expect.closeTo(mean)])
})

test('only intruders count towards anyone going down, and only those with hit points', () => {
  expect(oddsOf(blast({ damage: '6' })).anyDown).toBeUndefined()
  const odds = oddsOf(blast({ damage: '6' }, { hitPoints: 7 }, { hitPoints: 6, role: 'guard' }))
  expect([odds.down.bo, odds.anyDown]).toEqual([0.325, { chance: 0 }])
})

test("a thing has its character's hit points, unless it has its own", () => {
  const things = [{ id: 'a' }, { id: 'b', hitPoints: 9, mega: false }].map((thing) => ({ ...thing, character: 'borg' }))
  const campaign = campaignWith({
    characters: [{ id: 'borg', hitPoints: 180, mega: true }],
    sites: [{ id: 'site', things }],
  })
  expect(setupIn(campaign).things).toMatchObject([
    { hitPoints: 180, isMega: true },
    { hitPoints: 9, isMega: false },
  ])
})

test('where only the chance that anyone goes down is slow to work out, only that is simulated', () => {
  const party = Array.from({ length: 8 }, (_, i) => ({
    id: `p${i}`,
    kind: 'creature',
    role: 'intruder',
    hitPoints: 60 + i,
  }))
  const site = {
    things: [DOOR, ...party],
    wards: ['PBI scald AoE permanence'],
    steps: [touch('p0', 'door', { times: 4 })],
  }
  const fields = blast({ damage: '6D6' }, {}, {}, site)
  const { simulated, anyDown } = oddsOf(fields)
  expect([simulated, anyDown.simulated.trials]).toEqual([undefined, 100_000])
  expect(anyDown.chance).toBeCloseTo(oddsOf(fields, { simulation: { trials: 50_000, seed: 2 } }).anyDown.chance, 1)
})

test('in play a firing asks for its damage once, and says once who is down', () => {
  const site = indexSite(
    setupOf(blast({ damage: '1D6' }, { hitPoints: 5 }, { hitPoints: 10 }, { wards: ['PBI scald AoE permanence'] })),
  )
  const asked = []
  const roll = ({ kind }) => (asked.push(kind), kind === 'save' ? 1 : 5)
  const first = step(site, UNTOUCHED, { kind: 'touch', ...touch('ann') }, roll)
  expect(asked).toEqual(['save', 'damage', 'save'])
  const second = step(site, first.state, { kind: 'touch', ...touch('ann') }, roll)
  expect([first, second].map(({ log }) => log.filter(({ kind }) => kind === 'down').map(({ text }) => text))).toEqual([
    ['Ann is down: 5 damage in all, against 5 hit points.'],
    ['Bo is down: 10 damage in all, against 10 hit points.'],
  ])
})
