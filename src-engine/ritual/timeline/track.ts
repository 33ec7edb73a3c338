// The round track of a run sheet.
import type { Length } from '../length'
import type { RitualPlan } from '../plan'
import { begin, chant, interrupt } from '../rounds'

export interface Track {
  lengths: Length[]
  /** The rounds after which a threat may come. */
  threatened: number[]
  /** Each with what is gathered after its last round, and would then leak (R7), at each length that is not yet over. */
  rows: { rounds: number[]; standings: ({ gathered: number; leak: number } | undefined)[] }[]
}

const SHORT_RITUAL_ROUNDS = 60

/** On average dice, with no threat happening. */
export function trackOf({ runs, setup, supply }: RitualPlan): Track {
  const longest = runs.at(-1)!.rounds
  const perRow = longest > SHORT_RITUAL_ROUNDS ? 20 : 10

  const rows = Array.from({ length: Math.ceil(longest / perRow) }, (_, row) => {
    const before = row * perRow
    const rounds = Array.from({ length: Math.min(perRow, longest - before) }, (_, i) => before + i + 1)
    const standings = runs.map((run) => {
      if (run.rounds <= before) return undefined
      const state = chant(begin(supply), Math.min(run.rounds, rounds.at(-1)!), run)
      const interrupted = state.round < run.rounds ? interrupt(state, 0, run) : state
      return { gathered: state.gathered, leak: state.gathered - interrupted.gathered }
    })
    return { rounds, standings }
  })
  return { lengths: runs, threatened: setup.ritual.threats.map(({ round }) => round), rows }
}
