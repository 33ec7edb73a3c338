// The round track of a run sheet.
import { lengthOf, type Length } from '../length'
import type { Plan } from '../plan'
import { supplyOf } from '../balance'
import { begin, step } from '../play'

interface Standing {
  gathered: number
  /** R7: what an interruption at that moment would leak. */
  leak: number
}

export interface Track {
  lengths: Length[]
  /** The rounds after which a threat may come. */
  threatened: number[]
  /** Each with how things stand after its last round, at each length. A length that is over by then has nothing. */
  rows: { rounds: number[]; standings: (Standing | undefined)[] }[]
}

const SHORT_RITUAL_ROUNDS = 60

/** On average dice, with no threat happening. */
export function trackOf(plan: Plan): Track {
  const { runs, setup } = plan
  const longest = runs.at(-1)!.rounds
  const perRow = longest > SHORT_RITUAL_ROUNDS ? 20 : 10
  const start = begin(supplyOf(plan))

  const rows = Array.from({ length: Math.ceil(longest / perRow) }, (_, row) => {
    const before = row * perRow
    const rounds = Array.from({ length: Math.min(perRow, longest - before) }, (_, i) => before + i + 1)
    const standings = runs.map((run) => {
      if (run.rounds <= before) return undefined
      const state = step(start, { kind: 'chant', throughRound: Math.min(run.rounds, rounds.at(-1)!) }, run)
      const interrupted = state.round < run.rounds ? step(state, { kind: 'interrupt', seconds: 0 }, run) : state
      return { gathered: state.gathered, leak: state.gathered - interrupted.gathered }
    })
    return { rounds, standings }
  })
  return {
    lengths: runs.map(lengthOf),
    threatened: setup.ritual.threats.map(({ round }) => round),
    rows,
  }
}
