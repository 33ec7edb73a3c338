import { describe, expect, test } from 'vitest'
import { sumOf } from '../rules/total'
import { resolveRules } from '../rules/rules'
import { LINE, NEXUS, person, place, SUPER_NEXUS } from '../testing/campaigns'
import { leyDraw, nexusYield } from './draw'

const draw = (where, sky, choices, fields) =>
  leyDraw(person({ mage: true, level: 4, ...fields }), where, sky, 40, resolveRules(choices))

const GREAT_SKY = { time: 'dawn', season: 'solstice', eclipse: 'total-solar' }

describe('L4: the classic draw', () => {
  const skyTable = { dawn: { ppe: 7 }, solstice: { ppe: 100 }, noon: { ppe: 1000 } }

  test.each([
    ['a line gives 10, once', LINE, {}, {}, 10],
    ['a nexus gives 20, once', NEXUS, {}, {}, 20],
    ['a super-nexus gives no more', SUPER_NEXUS, {}, {}, 20],
    ['a draw that accumulates comes in all 40 rounds', NEXUS, {}, { drawAccumulates: true }, 800],
    ['the sky adds nothing to begin with', NEXUS, GREAT_SKY, {}, 20],
    ["each event adds what the GM's table says", NEXUS, GREAT_SKY, { skyTable }, 127],
  ])('%s', (_, where, sky, choices, amount) => {
    expect(draw(where, sky, { leyDraw: 'classic', ...choices })).toMatchObject({ amount, rule: 'L4' })
  })
})

describe('L5: the d20 draw', () => {
  test.each([
    ['40 points on a line bring 1 each', LINE, {}, 40],
    ['the sky does nothing on a line', LINE, GREAT_SKY, 40],
    ['40 points at a nexus at noon bring 5 each', NEXUS, { time: 'noon' }, 200],
    ['a solstice dawn at a nexus is 30 a point', NEXUS, { time: 'dawn', season: 'solstice' }, 1200],
    ['the greatest sky at a super-nexus is 3,000 a point', SUPER_NEXUS, GREAT_SKY, 120_000],
    [
      'a solstice noon in a total eclipse at a super-nexus is 12,000 a level',
      SUPER_NEXUS,
      { ...GREAT_SKY, time: 'noon' },
      48_000,
    ],
  ])('%s', (_, where, sky, amount) => {
    expect(draw(where, sky, { leyDraw: 'd20' })).toMatchObject({ amount, rule: 'L5' })
  })
})

describe.each(['classic', 'd20'])('who cannot take the %s draw, and is told why', (leyDraw) => {
  test.each([
    ['not on a ley line', place({ lineFeet: 1, nexusFeet: 1 }), {}],
    ['not a mage', NEXUS, { mage: false }],
    ['too many implants', NEXUS, { implants: { major: 2 } }],
    ['cut off', NEXUS, { implants: { minor: 2 } }],
    ['cannot draw', NEXUS, { arts: { ley: false } }],
  ])('%s', (why, where, fields) => {
    expect(draw(where, {}, { leyDraw }, fields)).toMatchObject({ amount: 0, reason: expect.stringContaining(why) })
  })
})

test.each([
  [{}, 3, 3],
  [{ time: 'noon' }, 5, 5],
  [{ time: 'midnight' }, 5, 5],
  [{ time: 'dawn' }, 3, 3],
  [{ season: 'equinox' }, 10, 10],
  [{ season: 'equinox', time: 'sunset' }, 10, 10],
  [{ season: 'solstice', time: 'midnight' }, 12, 12],
  [{ season: 'solstice', time: 'dawn' }, 30, 30],
  [{ season: 'solstice', time: 'sunset' }, 30, 30],
  [{ eclipse: 'lunar' }, 30, 3],
  [{ eclipse: 'lunar', time: 'midnight' }, 50, 23],
  [{ eclipse: 'partial-solar', season: 'equinox' }, 200, 143],
  [{ eclipse: 'total-solar', season: 'solstice', time: 'noon' }, 600, 453],
])('L6: under %j a point yields %d, or %d if an eclipse multiplies only the additions', (sky, whole, additions) => {
  const yields = (where) =>
    ['total', 'additions'].map((eclipseScope) => sumOf(nexusYield(where, sky, resolveRules({ eclipseScope }))))
  expect(yields(NEXUS)).toEqual([whole, additions])
  expect(yields(SUPER_NEXUS)).toEqual([2 * whole, 2 * additions])
})
