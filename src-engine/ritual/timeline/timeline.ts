// A ritual round by round, on average dice, with its threats happening.
import { averagesOf } from '../../gathering/gathering'
import type { Length } from '../length'
import type { RitualPlan } from '../plan'
import { begin, chant, gatheredBy, type Run } from '../rounds'
import { afterThreat, splitByThreats, suppliesFrom, threatsIn } from '../threats'

/** What one threat does when it comes, after those before it. */
export interface ThreatEffect {
  /** Its index among the ritual's threats. */
  threat: number
  round: number
  /** What was gathered just before, and just after. After a ruin, that is what carries to a restart (R7). */
  before: number
  after: number
  supplyLost: number
  isRuin: boolean
}

export interface Timeline extends Pick<Length, 'minutes' | 'rounds'> {
  /** R5: only as much as is needed. */
  ley: number
  /** Gathered after each round from 0, with no threat happening. */
  untroubled: number[]
  /** The same, with every threat happening but those that would ruin it. */
  troubled: number[]
  effects: ThreatEffect[]
}

/** One for each length that the ritual may have, shortest first. */
export const timelinesOf = (plan: RitualPlan): Timeline[] => plan.runs.map((run) => timelineOf(plan, run))

function timelineOf(plan: RitualPlan, run: Run): Timeline {
  const [{ flows }, threats] = [splitByThreats(plan), threatsIn(run, plan)]
  const supplies = suppliesFrom(flows, plan)(threats, averagesOf(flows))

  const effects: ThreatEffect[] = []
  const troubled: number[] = []
  let state = begin(supplies[0]!)
  for (let round = 0; round <= run.rounds; round++) {
    state = chant(state, round, run)
    troubled.push(state.gathered)
    for (const threat of threats.filter((each) => each.round === round)) {
      const next = afterThreat(state, threat, supplies[effects.length + 1]!, run)
      const change = { before: state.gathered, after: next.gathered, supplyLost: state.supply - next.supply }
      effects.push({ threat: threat.index, round, ...change, isRuin: next.isRuined })
      // A ruin would end the timeline, so it goes on as if that threat had missed.
      if (!next.isRuined) state = next
    }
  }

  const untroubled = troubled.map((_, round) => gatheredBy(round, supplies[0]!, run))
  const ley = Math.min(run.ley.amount, plan.cost.value)
  return { minutes: run.minutes, rounds: run.rounds, ley, untroubled, troubled, effects }
}
