import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cited, LINE, NEXUS } from '../../testing/campaigns'
import { wildScenes } from '../../testing/random-rituals'
import { campaignFor, chanceFor, folk, joins, planFor, setupIn, verdictFor } from '../../testing/rituals'
import { expectSumsIn } from '../../testing/sums'
import { oddsOf } from '../odds/odds'
import { planRitual } from '../plan'
import { verdictOf } from './verdict'

describe('R1: what can be cast', () => {
  test.each([
    ['a level 7 spell', { gate: { level: 7 } }],
    ['a Spell of Legend', { gate: { level: 'legend' } }],
    ['a ritual-only spell of level 1', { gate: { level: 1, ritualOnly: true } }],
    ["a spell on the leader's list", { lead: { knows: ['gate'] } }],
    ['a ritual led by a cut-off mage', { lead: { ppe: 200, implants: { minor: 3 } } }],
  ])('%s can', (_, scene) => {
    expect([verdictFor(scene).castable, chanceFor(scene)]).toEqual([true, 1])
  })

  test.each([
    ['a level 6 spell', { gate: { level: 6, cost: 0 } }],
    ["a spell missing from the leader's list", { lead: { knows: [] } }],
    ['a ritual led by a non-mage', { lead: { mage: false } }],
    ['a ritual led by a mage no longer', { lead: { ppe: 200, implants: { minor: 4 } } }],
    ['a ritual led by a crowd', { lead: { count: 2 } }],
    ['a ritual with no leader', { leader: undefined, gate: { cost: 0 } }],
    ['a ritual with no spell', { spell: undefined }],
  ])('%s cannot, whatever energy it has', (_, scene) => {
    const { castable, problems } = verdictFor(scene)
    expect([castable, chanceFor(scene), cited(problems)]).toEqual([false, 0, ['error R1']])
  })

  test('what more a spell does as a ritual is a note', () => {
    expect(verdictFor({ gate: { asRitual: 'It lasts a year.' } }).problems).toMatchObject([
      { rule: 'R1', severity: 'note', message: expect.stringContaining('It lasts a year.') },
    ])
  })
})

test.each([
  [10, [10], [40]],
  [11, [25, 35, 45, 55], [100, 140, 180, 220]],
  ['legend', [25, 35, 45, 55], [100, 140, 180, 220]],
])('R2: level %s takes %j minutes, which is %j rounds', (level, minutes, rounds) => {
  const { lengths, castingTime } = verdictFor({ gate: { level } })
  expect(lengths).toMatchObject(
    rounds.map((_, i) => ({ minutes: minutes[i], rounds: rounds[i], chance: 1 / rounds.length })),
  )
  expect(castingTime.value).toBe(minutes[0] * 60)
})

test.each([
  [{}, 16],
  [{ lead: { spellStrength: 15 } }, 19],
  [{ place: { lineFeet: 0, nexusFeet: 1 } }, 16],
  [{ place: { nexusFeet: 0 } }, 17],
  [{ place: { nexusFeet: 0 }, rules: { leyBoost: 'd20' } }, 16],
])('R3: with %j the save is %d', (scene, save) => {
  expect(verdictFor(scene).saveTarget.value).toBe(save)
})

describe('R4: what is available', () => {
  test.each([
    ['exactly the cost is enough', {}, 100, true],
    ['one short is not', { gate: { cost: 101 } }, 100, false],
    ['a channel of 2 takes 80 in 40 rounds', { lead: { channel: 2 } }, 80, false],
    ['the shortest length is the one that counts', { lead: { channel: 2, ppe: 999 }, gate: { level: 11 } }, 200, true],
    [
      'granted energy goes through the channel too',
      { lead: { channel: 3, granted: { patron: 'Set', ppe: 50 } } },
      120,
      true,
    ],
    ['threats are left aside', { threats: [{ round: 1, remove: 'lead' }] }, 100, true],
  ])('%s', (_, scene, value, castable) => {
    expect(verdictFor(scene)).toMatchObject({ available: { value }, castable })
  })
})

describe('R5: ley energy', () => {
  test.each([
    ['it skips the channel', { lead: { channel: 1 } }, 40 + 30],
    ["it is not held to the leader's room", { lead: { ppe: 1 }, place: NEXUS }, 1 + 90],
    [
      'only the leader draws it',
      { people: [folk('adept', 5, { mage: true, level: 9 })], links: [joins('adept')] },
      105 + 30,
    ],
    ['the classic draw comes once', { rules: { leyDraw: 'classic' } }, 100 + 10],
    [
      'or in each round of the shortest length',
      { gate: { level: 11 }, rules: { leyDraw: 'classic', drawAccumulates: true } },
      100 + 1000,
    ],
  ])('%s', (_, scene, available) => {
    expect(verdictFor({ place: LINE, ...scene }).available.value).toBe(available)
  })

  const NOON = { time: 'noon' }
  const ECLIPSE = { eclipse: 'partial-solar' }

  /** At a nexus, where the leader's 30 points bring 90 under a plain sky, 150 at noon and 1,800 in the eclipse. */
  function planUnder(changes, gate) {
    const setup = setupIn(campaignFor({ place: NEXUS, rules: { leyBoost: 'd20' }, gate }))
    return planRitual({ ...setup, sky: changes.map(([fromSeconds, sky]) => ({ fromSeconds, sky })) })
  }

  test.each([
    [
      'passes before the end',
      [
        [0, ECLIPSE],
        [60, {}],
      ],
      1900,
      3,
    ],
    [
      'comes and goes in the middle',
      [
        [0, NOON],
        [200, ECLIPSE],
        [400, NOON],
      ],
      1900,
      3,
    ],
    [
      'is there at the end',
      [
        [0, NOON],
        [599, ECLIPSE],
      ],
      1900,
      10,
    ],
    [
      'begins as the ritual ends',
      [
        [0, NOON],
        [600, ECLIPSE],
      ],
      1900,
      10,
    ],
    [
      'begins a second too late',
      [
        [0, {}],
        [300, NOON],
        [601, ECLIPSE],
      ],
      250,
      3,
    ],
  ])('the draw takes the richest moment and the boost the last, when an eclipse %s', (_, changes, value, range) => {
    expect(verdictOf(planUnder(changes))).toMatchObject({ available: { value }, boost: { range } })
  })

  test('two moments are never added together', () => {
    expect(
      verdictOf(
        planUnder([
          [0, NOON],
          [300, { season: 'equinox' }],
        ]),
      ).available.value,
    ).toBe(100 + 300)
  })

  test('an eclipse 40 minutes in helps only the two longest of the four lengths', () => {
    const plan = planUnder(
      [
        [0, {}],
        [2400, ECLIPSE],
      ],
      { level: 11, cost: 1900 },
    )
    expect([verdictOf(plan).available.value, oddsOf(plan).success.value]).toEqual([190, 0.5])
  })
})

test.each([
  [
    'a sky that the classic draw ignores',
    { place: NEXUS, sky: { time: 'noon' }, rules: { preset: 'classic' } },
    ['note L4'],
  ],
  ['a sky away from a nexus', { place: LINE, sky: { time: 'noon' } }, ['note L6']],
  ['nothing when the sky counts', { place: NEXUS, sky: { time: 'noon' } }, []],
  ['a great confluence', { place: NEXUS, sky: { season: 'solstice', eclipse: 'lunar' } }, ['note L7']],
  ['a solar eclipse at midnight', { place: NEXUS, sky: { time: 'midnight', eclipse: 'total-solar' } }, ['warning L8']],
  ['a threat that comes too late', { threats: [{ round: 40, interrupt: 5 }] }, ['note R8']],
  ['a mage who holds more than he can', { lead: { current: 201 } }, ['warning G6', 'warning P3']],
])('the GM is told of %s', (_, scene, remarks) => {
  expect(cited(verdictFor(scene).problems)).toEqual(remarks)
})

test("every total of any ritual is the sum of its lines, and a mage's line the sum of his own", () => {
  fc.assert(
    fc.property(wildScenes, (scene) => {
      const plan = planFor(scene)
      const verdict = verdictOf(plan)
      expect(expectSumsIn({ ...verdict, odds: oddsOf(plan, { trials: 20, seed: 1 }) })).toBeGreaterThanOrEqual(7)
      expect(verdict.problems.map(({ message }) => message).join()).not.toMatch(/undefined|NaN/)
    }),
    { numRuns: 400 },
  )
})
