import { describe, expect, test } from 'vitest'
import { chanceOnD20 } from '../dice/d20'
import { resolveRules } from '../rules/rules'
import { campaignWith } from '../testing/campaigns'
import { played, who } from '../testing/play'
import { fillingBy, waysToFill } from './filling'
import { hoursToLock, lockingDc } from './locks'
import { bonusOf } from './materials'
import { drawFrom, pourInto } from '../play/fetish'

const rules = resolveRules()

test('F1: gems are the easiest to fill and the hardest to lock, and a fetish may have a bonus of its own', () => {
  const bonuses = (kind) =>
    ['gem', 'feather-or-hair', 'bone-or-organ', undefined].map((material) => bonusOf({ material }, kind, rules))
  expect([bonuses('fillBonus'), bonuses('lockBonus')]).toEqual([
    [5, 1, 2, 0],
    [-5, 2, 4, 0],
  ])
  expect(bonusOf({ material: 'gem', fillBonus: 0 }, 'fillBonus', rules)).toBe(0)
})

describe('F2: with a total bonus of +8', () => {
  test('pours of 9, 10, 28 and 29 succeed with a chance of 1, 19/20, 1/20 and 0', () => {
    expect([9, 10, 28].map((pour) => fillingBy(pour, 100, 8).chance)).toEqual([1, 19 / 20, 1 / 20])
    expect(chanceOnD20(29, 8)).toBe(0)
  })

  test('the fastest is 14, at 10.5 an action, since 15 only ties; the safest is 9', () => {
    const { safest, fastest } = waysToFill(50, 8)
    expect(safest).toEqual({ pour: 9, chance: 1, storedEachAction: 9, actions: 6, wasted: 0 })
    // Three pours of 14 take four tries, and the last 8 cannot fail.
    expect(fastest).toEqual({ pour: 14, chance: 0.75, storedEachAction: 10.5, actions: 5, wasted: 14 })
  })

  test('no pour is larger than the free space, and a full fetish takes none', () => {
    expect([waysToFill(5, 8).fastest.pour, waysToFill(5, 8).safest.pour, waysToFill(0, 8)]).toEqual([5, 5, undefined])
  })
})

test('F2: with a penalty the safest pour is 1, and at −20 none can succeed', () => {
  expect(waysToFill(3, -10).safest).toMatchObject({ pour: 1, chance: 0.5, actions: 6, wasted: 3 })
  expect([waysToFill(3, -19).fastest.pour, waysToFill(3, -20)]).toEqual([1, undefined])
})

describe('F4: locking', () => {
  test('a capacity of 50 and a lock of 20 make a DC of 150', () => {
    expect(lockingDc({ capacity: 50 }, 20).value).toBe(150)
  })

  test('at +8 that takes from 6 to 17 hours', () => {
    expect(hoursToLock(150, 8)).toMatchObject({ least: 6, most: 17 })
  })

  test.each([
    [9, 8, 1],
    [10, 8, 1.05],
    // With no bonus, a sum of up to 21 takes 1.05 to the power of one less.
    [20, 0, 1.05 ** 19],
    // Only a 20 adds anything, and adds 1.
    [3, -19, 60],
    [1_000_000, -19, 20_000_000],
  ])('a DC of %d at %d takes %d hours on average', (dc, bonus, hours) => {
    expect(hoursToLock(dc, bonus).mean).toBeCloseTo(hours, 6)
  })

  test('at −20 it never ends', () => expect(hoursToLock(1, -20)).toBeUndefined())
})

describe('in play', () => {
  function after(move, { ann, gem }, amount, ...rolls) {
    const campaign = campaignWith({
      characters: [{ id: 'ann', mage: true, ppe: 40, spellcraft: 3, arts: { store: true }, ...ann }],
      fetishes: [{ id: 'gem', material: 'gem', capacity: 80, stored: 60, ...gem }],
    })
    const next = played(
      campaign,
      move(campaign.fetishes.byId.get('gem'), who(campaign, 'ann'), amount, rules),
      ...rolls,
    )
    return [who(next, 'ann').current ?? 40, next.fetishes.byId.get('gem').stored]
  }
  const locked = { gem: { locks: [{ dc: 25 }, { dc: 20 }] } }

  test.each([
    ['F2: a pour that meets its DC is stored', pourInto, {}, 14, [6], [26, 74]],
    ['F2: a failed pour is lost', pourInto, {}, 14, [5], [26, 60]],
    ['F2: the DC is the pour once it is cut to the free space', pourInto, {}, 35, [12], [20, 80]],
    ['F3: a draw needs no roll, and stops at what she can hold', drawFrom, {}, 99, [], [80, 20]],
    ['F4: a stranger must beat the lowest lock', drawFrom, locked, 10, [17], [50, 50]],
    ['F4: and otherwise gets nothing', drawFrom, locked, 10, [16], [40, 60]],
  ])('%s', (_, move, fields, amount, rolls, outcome) => {
    expect(after(move, fields, amount, ...rolls)).toEqual(outcome)
  })

  test.each([
    [pourInto, { ann: { arts: {} } }, 'not trained'],
    [pourInto, { gem: { stored: 80 } }, 'is full'],
    [pourInto, { ann: { current: 0 } }, 'no P.P.E.'],
    [drawFrom, { ann: { implants: { major: 1 } } }, 'cut off'],
  ])('it is refused, with the reason (%#)', (move, fields, message) => {
    expect(() => after(move, fields, 5)).toThrow(message)
  })
})
