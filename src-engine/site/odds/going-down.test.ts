import { expect, test } from 'vitest'
import { ANN, BO, DOOR, setupOf, touch } from '../../testing/sites'
import { fallsOf } from './going-down'
import { siteOdds } from './odds'

/** Each walker has a trap of 1D4 to himself. */
function fallsWith(ann, bo) {
  const setup = setupOf({
    effects: [{ id: 'scald', damage: '1D4' }],
    things: [DOOR, { id: 'gate', kind: 'place' }, { ...ANN, ...ann }, { ...BO, ...bo }],
    wards: ['PBI scald', { phrase: 'PBI scald', on: 'gate' }],
    steps: [touch('ann'), touch('bo', 'gate')],
  })
  return fallsOf(setup, siteOdds(setup, setup.site.steps))
}
const amounts = ({ total }) => total.lines.map(({ amount }) => +amount.toFixed(6))

test("T9: each intruder's fall is his chance of damage less what he stands, and anyone's counts a walk once", () => {
  // Ann fails 65% of her saves and falls to a 3 or a 4. Bo fails half of his and falls to any roll.
  const { each, anyone, unknown } = fallsWith({ hitPoints: 3 }, { hitPoints: 1 })
  expect(each.map(({ label }) => label)).toEqual(['Bo goes down', 'Ann goes down'])
  expect(each.map(amounts)).toEqual([[0.5], [0.65, -0.325]])
  expect(each[1].says).toContain('On 32.5% of all walks it uses up Ann’s 3 hit points')
  expect(amounts(anyone)).toEqual([0.5, 0.325, -0.1625])
  expect(unknown).toEqual([])
})

test('T9: hit points are asked for only of one who can take damage', () => {
  expect(fallsWith({}, { mega: true })).toMatchObject({ each: [], anyone: undefined, unknown: [{ name: 'Ann' }] })
  expect(fallsWith({}, { hitPoints: 9 }).anyone.says).toContain('This leaves out Ann')
})
