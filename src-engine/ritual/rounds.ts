// R4, R6, R7: a ritual from round to round. The verdict, the odds, the timeline and the table all take these steps.
import type { Rules } from '../rules/rules'
import type { Line } from '../rules/total'
import type { Length } from './length'

/** The ritual at one of its possible lengths, with all that is fixed once it begins. */
export interface Run extends Length {
  channel: number
  /** R7: only a group's ritual leaks. */
  isGroup: boolean
  rules: Rules
  ley: Line
}

export interface RitualState {
  /** The rounds completed. */
  round: number
  supply: number
  gathered: number
  isRuined: boolean
}

/** R7: removing the leader is an interruption that never ends. */
export const LEADER_REMOVED = Infinity

export const begin = (supply: number): RitualState => ({ round: 0, supply, gathered: 0, isRuined: false })

export function chant(state: RitualState, throughRound: number, run: Run): RitualState {
  const { round, supply, gathered, isRuined } = state
  if (isRuined) return state
  const more = gatheredBy(throughRound, supply, run) - gatheredBy(round, supply, run)
  return { round: throughRound, supply, gathered: gathered + more, isRuined }
}

/** R6: removing anyone but the leader does no more than this. */
export function lowerSupply({ round, gathered, isRuined }: RitualState, supply: number): RitualState {
  return { round, supply, gathered, isRuined }
}

/** R7 */
export function interrupt(state: RitualState, seconds: number, { isGroup, rules }: Run): RitualState {
  const { round, supply, gathered, isRuined } = state
  if (isRuined) return state
  const leak = isGroup ? Math.floor((gathered * rules.leakPercent) / 100) : 0
  return { round, supply, gathered: gathered - leak, isRuined: ruins(seconds, rules) }
}

/** R7 */
export const ruins = (seconds: number, rules: Rules): boolean => seconds > rules.ruinSeconds

/** R4: evenly, and no faster than the channel allows. */
export const gatheredBy = (round: number, supply: number, { rounds, channel }: Run): number =>
  Math.floor((Math.min(supply, channel * rounds) * round) / rounds)

/** R4: with no threat happening. */
export const availableFrom = (supply: number, run: Run): number => gatheredBy(run.rounds, supply, run) + run.ley.amount
