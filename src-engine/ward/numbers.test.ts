import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { person } from '../testing/campaigns'
import { soundSymbols } from '../testing/random-phrases'
import { expectSumsIn } from '../testing/sums'
import { verdictFor } from '../testing/wards'
import { activationsOf } from './numbers'
import { textOf } from '../rules/ward-symbols'

const HOUR = 3600

describe('W4, W6, W8: durations', () => {
  const effects = [{ id: 'itch', minutesPerLevel: 2 }]

  test.each([
    ['protection-from fire', 30],
    ['protection-from evil', 30],
    ['protection-from fire power', 60],
    ['inflict evil', 15],
    ['inflict blue', 15],
    ['pbi demon', 15],
    ['pbi green power', 30],
    ['pbi green permanence', 15],
    ['inflict itch', 6],
    ['pbi itch power', 12],
  ])('at level 3, "%s" lasts %d minutes', (text, minutes) => {
    expect(verdictFor(text, { level: 3, effects }).duration.total.value).toBe(minutes * 60)
  })

  test.each([
    ['inflict blue permanence', 'permanent'],
    ['protection-from fire permanence', 'permanent'],
    ['pbi fire power', 'instant'],
    ['pbi rust', 'unlisted'],
    ['sound-alarm permanence', 'none'],
  ])('the duration of "%s" is %s', (text, kind) => {
    expect(verdictFor(text, { effects: [{ id: 'rust' }] }).duration).toEqual({ kind })
  })

  test('a duration that the rules do not give is marked as a sample', () => {
    const isSample = (text) => verdictFor(text).duration.isSample
    expect(['pbi sleep', 'protection-from sleep', 'pbi blue'].map(isSample)).toEqual([true, false, false])
  })

  test('the level is the one at which the ward was empowered, whatever its maker has become', () => {
    expect(verdictFor('protection-from fire aoe', { level: 15, ward: { level: 2 } })).toMatchObject({
      saveTarget: { value: 14 },
      radius: { value: 20 },
      duration: { total: { value: 20 * 60 } },
    })
  })
})

test.each([
  [1, 14],
  [4, 14],
  [5, 15],
  [9, 15],
  [10, 16],
  [14, 16],
  [15, 17],
  [20, 17],
])("W5, W6: at level %d the save is %d, with or without power, and an alarm's is 3 higher", (level, save) => {
  const saves = ['pbi fire', 'pbi fire power', 'magic-alarm'].map(
    (text) => verdictFor(text, { level }).saveTarget.value,
  )
  expect(saves).toEqual([save, save, save + 3])
})

test.each([
  ['power', false, 'power', 0, 40],
  ['aoe', false, 'area-of-effect', 40, 20],
  ['aoe power', false, 'power area-of-effect', 40, 40],
  ['power', true, 'power', 0, 40],
  ['power aoe', true, 'power area-of-effect', 40, 40],
  ['aoe power', true, 'area-of-effect power', 80, 20],
])(
  'W6, W7: at level 4 "%s", if power widens area is %s, is "%s": %d feet for %d minutes',
  (typed, powerWidensArea, ...expected) => {
    const { phrase, radius, duration } = verdictFor(`inflict red ${typed}`, { level: 4, rules: { powerWidensArea } })
    expect([phrase.canonical.replace('inflict red ', ''), radius.value, duration.total.value / 60]).toEqual(expected)
  },
)

test.each([
  ['silent-alarm', 1, 15, 3],
  ['protection-by-infliction mystic-energy-drain', 2, 30, 6],
  ['pbi fire 12 aoe', 4, 60, 12],
  ['inflict fire power', 7, 45, 9],
  ['trigger except "Ann Rook" only "Hesper"', 1, 45, 9],
  ['inflict fire permanence', 22, 30 + 120 * HOUR, 126],
])('W11, W12: "%s" costs %d P.P.E., and takes %d seconds to draw or %d hours to carve', (text, ...expected) => {
  const { ppe, timeToDraw, timeToCarve } = verdictFor(text)
  expect([ppe.value, timeToDraw.value, timeToCarve.value / HOUR]).toEqual(expected)
})

test.each([
  [1, 12],
  [2, 12],
  [3, 24],
  [6, 24],
  [8, 24],
  [9, 36],
  [14, 36],
  [15, 48],
])('W11: at level %d, P.E. 12 empowers %d phrases a day', (level, phrases) =>
  expect(activationsOf(person({ level, pe: 12 }), resolveRules()).value).toBe(phrases),
)

test("the book's figures are the GM's to change", () => {
  const { saveTarget, ppe } = verdictFor('inflict fire power "Hesper"', {
    rules: { wardSave: 12, powerPpe: 9, namePpe: 2 },
  })
  expect([saveTarget.value, ppe.value]).toEqual([12, 13])
})

test('every total of any ward is the sum of its lines', () => {
  fc.assert(
    fc.property(soundSymbols, fc.integer({ min: 1, max: 20 }), (symbols, level) => {
      const activations = activationsOf(person({ level }), resolveRules())
      expect(expectSumsIn([verdictFor(textOf(symbols), { level }), activations])).toBeGreaterThanOrEqual(6)
    }),
  )
})
