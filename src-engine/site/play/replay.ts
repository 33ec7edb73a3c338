import { uniformInt } from 'pure-rand/distribution/uniformInt'
import type { Step } from '../../campaign/records/site'
import { valueOf } from '../../dice/notation'
import { seeded, type Random } from '../../dice/random'
import { contactOf, type Board } from './board'
import { touchText } from './log'
import { UNTOUCHED } from './state'
import { step, type RollRequest, type StepResult } from './step'

/** Rolls what a step asks for, die by die. */
function rolled({ dice, rounds }: RollRequest, random: Random): number {
  const sumOf = (count: number, roll: () => number) => {
    let sum = 0
    for (let i = 0; i < count; i++) sum += roll()
    return sum
  }
  return sumOf(rounds, () => valueOf(dice, ({ count, sides }) => sumOf(count, () => uniformInt(random, 1, sides))))
}

export interface Frame extends StepResult {
  title: string
  /** The index of its step. Absent for the opening, in which the inflicts go off. */
  step?: number
}

/** One walk through a script, a round at a time. The same seed gives the same walk. */
export function* replay(board: Board, steps: readonly Step[], seed: number): Generator<Frame, void> {
  const random = seeded(seed)
  const roll = (request: RollRequest) => rolled(request, random)
  let last = step(board, UNTOUCHED, { kind: 'empower' }, roll)
  yield { ...last, title: 'Before the first step' }

  for (const [index, each] of steps.entries()) {
    const { by, touched, times } = contactOf(board, each)
    for (let round = 1; round <= times; round++) {
      last = step(board, last.state, { kind: 'touch', ...each }, roll)
      const title = touchText(board.things, by, touched) + (times > 1 ? `, round ${round} of ${times}` : '')
      yield { ...last, title, step: index }
    }
  }
}

export const frameCount = (steps: readonly Step[]): number => steps.reduce((sum, { times }) => sum + times, 1)
