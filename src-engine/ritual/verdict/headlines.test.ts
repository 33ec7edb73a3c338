import { expect, test } from 'vitest'
import { folk, joins, planFor } from '../../testing/rituals'
import { oddsOf } from '../odds/odds'
import { troubleNotes } from '../timeline/trouble-notes'
import { verdictText } from './headlines'
import { verdictOf } from './verdict'

// The leader's 100 and 2D6 come to 102 to 112, and 107 on average.
const DICE = { people: [folk('bo', '2D6')], links: [joins('bo')] }
const RUIN = { threats: [{ round: 1, chance: 0.5, remove: 'lead' }] }

test.each([
  ['Can be cast, just enough', 100, {}],
  ['1 short', 101, {}],
  ['Can be cast, 5 to spare', 102, DICE],
  ['Can be cast on average, 4 to spare', 103, DICE],
  ['5 short on average', 112, DICE],
  ['6 short', 113, DICE],
  ['Can be cast barring threats, 10 to spare', 90, RUIN],
  ['1 short', 101, RUIN],
  ['Can be cast on average, barring threats, just enough', 107, { ...DICE, ...RUIN }],
])('R8: the verdict is "%s" at a cost of %d', (text, cost, scene) => {
  const plan = planFor({ ...scene, gate: { cost } })
  expect(verdictText(verdictOf(plan), oddsOf(plan))).toBe(text)
})

test('until the odds are known, a verdict that rests on dice is not called sure', () => {
  expect(verdictText(verdictOf(planFor(DICE)), undefined)).toBe('Can be cast on average, 7 to spare')
})

test('the run sheet says that its advice to the heroes is for average dice', () => {
  const notes = troubleNotes(planFor({ ...DICE, gate: { cost: 105 } })).map(({ text }) => text)
  expect(notes).toContainEqual(expect.stringContaining('It fails on average without 1 person'))
})
