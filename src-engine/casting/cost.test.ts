import { expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { person } from '../testing/campaigns'
import { verdictFor } from '../testing/rituals'
import { costOf } from './cost'

test.each([
  [35, {}, 35],
  [35, { insulating: 50 }, 35],
  [35, { insulating: 50.5 }, 42],
  [35, { powered: true }, 42],
  [35, { insulating: 100, powered: true }, 42],
  [11, { powered: true }, 14],
  [1, { powered: true }, 2],
  [0, { powered: true }, 0],
])('C4: a spell of %d cast in %j costs %d', (cost, armor, paid) => {
  expect(costOf({ name: 'Gate', cost }, person({ armor }), resolveRules()).value).toBe(paid)
})

test("C4: a ritual pays for its leader's armor", () => {
  const { cost, available, castable } = verdictFor({ lead: { armor: { powered: true } } })
  expect([cost.value, available.value, castable]).toEqual([120, 100, false])
})
