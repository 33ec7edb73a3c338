import { expect, test } from 'vitest'
import { folk, joins, planFor } from '../../testing/rituals'
import { oddsOf } from '../odds/odds'
import { verdictSentence } from './sentence'
import { verdictOf } from './verdict'

// The leader's 100 and 2D6 come to 107 on average, and to 109 or more on 10 rolls in 36.
const DICE = { people: [folk('bo', '2D6')], links: [joins('bo')] }
const RUIN = { threats: [{ round: 1, chance: 0.25, remove: 'lead' }] }

test.each([
  ['Just enough: it always works.', 100, {}],
  ['1 short: it never works.', 101, {}],
  ['2 short on average dice: it works about 3 times in 10.', 109, DICE],
  ['4 to spare on average dice: it works about 39 times in 40.', 103, DICE],
  ['10 to spare barring threats: it works about 3 times in 4.', 90, RUIN],
  ['It costs 90 P.P.E. Choose a mage to lead the ritual.', 90, { leader: undefined }],
])('the verdict begins "%s"', (text, cost, scene) => {
  const plan = planFor({ ...scene, gate: { cost } })
  expect(verdictSentence(verdictOf(plan), oddsOf(plan)).split(' Save ')[0]).toBe(text)
})

test('the save and the time follow, and the chance waits for the odds', () => {
  expect(verdictSentence(verdictOf(planFor(DICE)), undefined)).toBe(
    '7 to spare on average dice. Save 16 · takes 10 min',
  )
})

test('with no spell, the verdict only asks for one', () => {
  expect(verdictSentence(verdictOf(planFor({ spell: undefined })), undefined)).toBe('Choose the spell to cast.')
})
