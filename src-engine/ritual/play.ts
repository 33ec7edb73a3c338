// A ritual as it is played out. The verdict, the exact odds and the simulation all drive `step`.
import type { Rules } from '../rules/rules'

/** What is fixed once the ritual begins. */
export interface Performance {
  rounds: number
  channel: number
  /** R7: only a group's ritual leaks. */
  isGroup: boolean
  rules: Rules
}

export interface RitualState {
  /** The rounds completed. */
  round: number
  supply: number
  gathered: number
  isRuined: boolean
}

export type RitualEvent =
  | { kind: 'chant'; throughRound: number }
  | { kind: 'interrupt'; seconds: number }
  /** Someone other than the leader is removed, which leaves this supply. */
  | { kind: 'lose'; supply: number }
  | { kind: 'lose-leader' }

export const begin = (supply: number): RitualState => ({ round: 0, supply, gathered: 0, isRuined: false })

export const step = (state: RitualState, event: RitualEvent, performance: Performance): RitualState =>
  advance({ ...state }, event, performance)

/** `step` in place, for the odds, which take millions. */
export function advance(state: RitualState, event: RitualEvent, performance: Performance): RitualState {
  if (state.isRuined) return state
  switch (event.kind) {
    case 'chant':
      return chant(state, event.throughRound, performance)
    case 'lose':
      state.supply = event.supply
      return state
    case 'interrupt':
    case 'lose-leader':
      state.gathered = afterLeak(state.gathered, performance)
      state.isRuined = ruins(event, performance.rules)
      return state
  }
}

export function chant(state: RitualState, throughRound: number, performance: Performance): RitualState {
  if (state.isRuined) return state
  state.gathered +=
    gatheredBy(throughRound, state.supply, performance) - gatheredBy(state.round, state.supply, performance)
  state.round = throughRound
  return state
}

/** R4: evenly, and no faster than the channel allows. */
function gatheredBy(round: number, supply: number, { rounds, channel }: Performance): number {
  return Math.floor((Math.min(supply, channel * rounds) * round) / rounds)
}

/** R7 */
function afterLeak(gathered: number, { isGroup, rules }: Performance): number {
  return isGroup ? gathered - Math.floor((gathered * rules.leakPercent) / 100) : gathered
}

/** R7 */
export const ruins = (event: Extract<RitualEvent, { kind: 'interrupt' | 'lose-leader' }>, rules: Rules): boolean =>
  event.kind === 'lose-leader' || event.seconds > rules.ruinSeconds
