import { expect, test } from 'vitest'
import { folk, joins, planFor } from '../../testing/rituals'
import { trackOf } from './track'
import { troubleNotes } from './trouble-notes'

const CIRCLE = { gate: { cost: 300 }, people: [folk('ann', 200), folk('bo', 120)], links: [joins('ann'), joins('bo')] }

test('the round track gives what is gathered after each row, and what an interruption then leaks', () => {
  // 420 over 40 rounds. Once the last round is done, nothing can leak.
  expect(trackOf(planFor(CIRCLE)).rows.map(({ rounds, standings }) => [rounds.at(-1), standings[0]])).toEqual([
    [10, { gathered: 105, leak: 31 }],
    [20, { gathered: 210, leak: 63 }],
    [30, { gathered: 315, leak: 94 }],
    [40, { gathered: 420, leak: 0 }],
  ])
})

test('each length of a long ritual has its own column, which ends when it does', () => {
  const { rows } = trackOf(planFor({ ...CIRCLE, gate: { level: 15 } }))
  expect(rows).toHaveLength(11)
  expect(rows[5].standings.map((standing) => standing?.gathered)).toEqual([undefined, 360, 280, 229])
})

test('the notes for the table say what each threat does, and whom to remove', () => {
  const threats = [
    { round: 20, interrupt: 31 },
    { round: 10, remove: 'bo', chance: 0.25 },
    { round: 40, interrupt: 5 },
  ]
  expect(
    troubleNotes(planFor({ ...CIRCLE, threats }))
      .slice(-4)
      .map(({ text }) => text),
  ).toEqual([
    // Without Ann, round r leaves 10.5r + 220 - 5.5r, which is under 300 up to round 15.
    'It fails without 1 person: ann. That works up to the end of round 15.',
    // 105 by round 10, then 75 more without Bo.
    'After round 10, 25%: The heroes remove bo. Lowers the supply by 120; the 105 gathered stays.',
    'After round 20, 100%: The leader is interrupted for 31 s. Ruins it; 126 of 180 P.P.E. carries to a restart.',
    'After round 40, 100%: The leader is interrupted for 5 s. Too late: the ritual is over by round 40.',
  ])
})
