import { describe, expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { person } from '../testing/campaigns'
import { isCutOff, isMage } from './implants'
import { chancesOfHolding, heldBy, isWilling, mostHeldBy, poolOf, sharePatron } from './pool'

describe('P1: pools', () => {
  test.each([
    [{}, 7],
    [{ ppe: 9 }, 9],
    [{ ppe: 9, age: 'child' }, 18],
    [{ ppe: 9, age: 'infant' }, 36],
    [{ ppe: 9, level: 12, mage: true, willing: false }, 9],
    [{ ppe: '1D6' }, 3],
    [{ ppe: '1D6', age: 'infant' }, 12],
    [{ ppe: '1D4-9' }, 0],
  ])('%j has a pool of %d, any average being rounded down first', (fields, pool) => {
    expect(poolOf(person(fields), resolveRules()).value).toBe(pool)
  })

  test.each([
    [undefined, 18],
    [0, 0],
    [25, 25],
  ])('a child of pool 18 whose current is %s holds %d', (current, held) => {
    expect(heldBy(person({ ppe: 9, age: 'child', current }), resolveRules()).value).toBe(held)
  })

  test('an infant is never willing', () => {
    expect(['adult', 'child', 'infant'].map((age) => isWilling(person({ age })))).toEqual([true, true, false])
  })
})

describe('P2: implants', () => {
  test.each([
    [0, 0, 45, false, true],
    [1, 0, 45, false, true],
    [2, 0, 22, true, true],
    [3, 0, 22, true, true],
    [0, 1, 22, true, true],
    [4, 0, 22, true, false],
    [1, 1, 22, true, false],
    [0, 2, 22, true, false],
  ])('%d minor and %d major leave %d of 45; cut off: %s; still a mage: %s', (minor, major, ...expected) => {
    const mage = person({ mage: true, ppe: 45, implants: { minor, major } })
    expect([poolOf(mage, resolveRules()).value, isCutOff(mage), isMage(mage)]).toEqual(expected)
  })

  test('the pool is halved after age has multiplied it', () => {
    expect(poolOf(person({ ppe: 7, age: 'child', implants: { major: 1 } }), resolveRules()).value).toBe(7)
  })
})

test.each([
  [{}, {}, 100],
  [{}, { overcharge: 3 }, 150],
  [{ current: 5, granted: { patron: 'Set', ppe: 500 } }, {}, 100],
  [{ implants: { major: 1 } }, {}, 50],
  [{ ppe: 5 }, { overcharge: 1.5 }, 7],
])('P3: a mage of pool 50 with %j, under %j, can hold %d', (fields, choices, most) => {
  expect(mostHeldBy(person({ mage: true, ppe: 50, ...fields }), resolveRules(choices))).toBe(most)
})

test.each([
  ['Set', 'Set', true],
  ['Set', 'SET', true],
  ['Set', 'Ra', false],
  ['Set', undefined, false],
  [undefined, undefined, false],
])('P4: granted energy passes from a servant of %s to one of %s: %s', (one, other, passes) => {
  const serving = (patron) => person({ granted: patron && { patron } })
  expect(sharePatron(serving(one), serving(other))).toBe(passes)
})

test.each([
  ['a non-mage is rolled', {}, 2, 12],
  ['each roll is aged', { age: 'infant' }, 8, 48],
  ['each roll is halved by implants', { ppe: '1D6+1', implants: { major: 1 } }, 1, 3],
  ['no roll is less than nothing', { ppe: '1D6-3' }, 0, 3],
  ['a mage keeps his average', { mage: true }, 7, 7],
  ['a stated current is not rolled', { current: 4 }, 4, 4],
])('G9: for the odds, %s', (_, fields, min, max) => {
  expect(chancesOfHolding(person(fields), resolveRules())).toMatchObject({ min, max })
})

test('P2: what implants leave of a pool is a house rule, for a few and for many', () => {
  const rules = resolveRules({ cutOffPoolPercent: 75, manyImplantsPoolPercent: 10 })
  const poolWith = (minor) => poolOf(person({ ppe: 45, implants: { minor } }), rules).value
  expect([1, 3, 4].map(poolWith)).toEqual([45, 33, 4])
  expect(chancesOfHolding(person({ implants: { major: 1 } }), rules)).toMatchObject({ min: 1, max: 9 })
})
