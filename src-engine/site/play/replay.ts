import { sumBy } from '../../base/arithmetic'
import type { Step } from '../../campaign/records/site'
import { rollDice, seeded } from '../../dice/random'
import { contactOf, type IndexedSite } from './indexed-site'
import { touchText } from './log'
import { UNTOUCHED } from './state'
import { step, type RollRequest, type StepResult } from './step'

export interface Frame extends StepResult {
  title: string
  /** The index of its step. Absent for the opening, in which the inflicts go off. */
  step?: number
}

/** One walk through a script, a round at a time. The same seed gives the same walk. */
export function* replay(site: IndexedSite, steps: readonly Step[], seed: number): Generator<Frame, void> {
  const random = seeded(seed)
  const roll = ({ dice, rounds }: RollRequest) => rollDice(dice, rounds, random)
  let last = step(site, UNTOUCHED, { kind: 'empower' }, roll)
  yield { ...last, title: 'Before the first step' }

  for (const [index, each] of steps.entries()) {
    const { by, touched, times } = contactOf(site, each)
    for (let round = 1; round <= times; round++) {
      last = step(site, last.state, { kind: 'touch', ...each }, roll)
      const title = touchText(site.things, by, touched) + (times > 1 ? `, round ${round} of ${times}` : '')
      yield { ...last, title, step: index }
    }
  }
}

export const frameCount = (steps: readonly Step[]): number => 1 + sumBy(steps, ({ times }) => times)
