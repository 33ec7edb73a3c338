import { expect, test } from 'vitest'
import { figure } from '../../base/words'
import { campaignWith } from '../../testing/campaigns'
import { listsFor, planFor, setupIn } from '../../testing/rituals'
import { planRitual } from '../plan'
import { verdictOf } from '../verdict/verdict'
import { troubleNotes } from './trouble-notes'

const leyNotes = (plan) => troubleNotes(plan).flatMap(({ rule, text }) => (rule === 'R5' ? text : []))

test.each([
  [{ place: { lineFeet: 0 } }, 30, 'so 70 must be gathered'],
  [{ place: { lineFeet: 0 }, rules: { preset: 'classic' } }, 10, 'so 90 must be gathered'],
  // 30 points at 5 each, and then at 3 × 50: both more than the cost of 100.
  [{ place: { nexusFeet: 0 }, sky: { time: 'noon' } }, 150, 'that covers the whole cost'],
  [{ place: { nexusFeet: 0 }, sky: { eclipse: 'total-solar' } }, 4500, 'that covers the whole cost'],
])('the run sheet has the ley figure that the picture on the screen has: %j', (scene, amount, rest) => {
  const plan = planFor(scene)
  expect(verdictOf(plan).shares.ley).toBe(amount)
  expect(leyNotes(plan)).toEqual([`The leader can draw ${figure(amount)} from the ley, which never leaks; ${rest}.`])
})

test('far from the ley it says nothing of it', () => {
  expect(leyNotes(planFor({}))).toEqual([])
})

test('a length that reaches a richer sky has a ley figure of its own', () => {
  const campaign = campaignWith({
    ...listsFor({ gate: { level: 11, cost: 200 }, place: { nexusFeet: 0 }, start: '2395-03-02T10:00:00Z' }),
    calendar: { realSky: false },
    omens: [{ id: 'bell', start: '2395-03-02T10:40:00Z', sky: { time: 'noon' } }],
  })
  expect(leyNotes(planRitual(setupIn(campaign)))).toEqual([
    'The leader can draw 90 from the ley, which never leaks; so 110 must be gathered.',
    'If it lasts 45 min, the leader can draw 150 from the ley, which never leaks; so 50 must be gathered.',
  ])
})
