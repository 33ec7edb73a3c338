// A ritual round by round, on average dice, with its threats happening.
import { lengthOf, type Length } from '../length'
import type { Plan, Run } from '../plan'
import { begin, step, type RitualState } from '../play'
import { squadsIn } from '../squads'
import { averagesOf } from '../links/streams'
import { hazardsIn, suppliesThrough } from '../threats'

/** What one threat does when it comes, after those before it. */
export interface Blow {
  /** Its index among the ritual's threats. */
  threat: number
  round: number
  /** What was gathered just before, and just after. After a ruin, that is what carries to a restart (R7). */
  before: number
  after: number
  supplyLost: number
  isRuin: boolean
}

export interface Timeline extends Length {
  ley: number
  /** Gathered after each round from 0, with no threat happening. */
  untroubled: number[]
  /** The same, with every threat happening but those that would ruin it. */
  troubled: number[]
  blows: Blow[]
}

/** One for each length that the ritual may have, shortest first. */
export const timelinesOf = (plan: Plan): Timeline[] => plan.runs.map((run) => timelineOf(plan, run))

function timelineOf(plan: Plan, run: Run): Timeline {
  const { streams } = squadsIn(plan)
  const hazards = hazardsIn(run, plan)
  const supplies = suppliesThrough(hazards, streams, averagesOf(streams))
  const chant = (state: RitualState, throughRound: number) => step(state, { kind: 'chant', throughRound }, run)

  const start = begin(supplies[0]!)
  const blows: Blow[] = []
  const troubled: number[] = []
  let [state, losses] = [start, 0]
  for (let round = 0; round <= run.rounds; round++) {
    state = chant(state, round)
    troubled.push(state.gathered)
    for (const hazard of hazards.filter((each) => each.round === round)) {
      const next = step(state, hazard.kind === 'lose' ? { kind: 'lose', supply: supplies[++losses]! } : hazard, run)
      const { gathered: after, isRuined: isRuin } = next
      blows.push({
        threat: hazard.threat,
        round,
        before: state.gathered,
        after,
        supplyLost: state.supply - next.supply,
        isRuin,
      })
      // A ruin would end the story, so it goes on as if that threat had missed.
      if (!isRuin) state = next
    }
  }

  return {
    ...lengthOf(run),
    ley: run.ley.amount,
    untroubled: troubled.map((_, round) => chant(start, round).gathered),
    troubled,
    blows,
  }
}
