import { expect, test } from 'vitest'
import { person } from '../testing/campaigns'
import { breakInChance, isOpenTo } from './locks'

test.each([
  [[], true],
  [[{ by: 'ann', dc: 20 }], true],
  [[{ by: 'bo', dc: 20 }], false],
  [[{ dc: 20 }], false],
  [
    [
      { by: 'bo', dc: 20 },
      { by: 'ann', dc: 5 },
    ],
    true,
  ],
])('F3: with the locks %j, Ann draws freely: %s', (locks, isOpen) => {
  expect(isOpenTo({ locks }, person({ id: 'ann' }))).toBe(isOpen)
})

test.each([
  [[20, 25], 8, 9],
  [[25, 20], 8, 9],
  [[28], 8, 1],
  [[29], 8, 0],
  [[10], 8, 19],
  [[9], 8, 20],
  [[1], 8, 20],
  [[10], -2, 9],
])('F4: against locks of %j, a stranger at %d breaks in %d times in 20', (dcs, spellcraft, twentieths) => {
  expect(breakInChance({ locks: dcs.map((dc) => ({ dc })) }, person({ spellcraft }))).toBe(twentieths / 20)
})
