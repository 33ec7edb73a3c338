import type { Id } from '../base/fields'
import type { Threat } from '../campaign/records/ritual'
import type { Plan, Run } from './plan'
import { advance, begin, chant, type RitualState } from './play'
import { pour, type Course, type Quarry } from './links/streams'

/** A threat, sorted by what it does. */
export type Hazard = { round: number; chance: number } & (
  | { kind: 'interrupt'; seconds: number }
  /** `count` is Infinity for a whole crowd. */
  | { kind: 'lose'; id: Id; count: number; quarry: Quarry }
  | { kind: 'lose-leader' }
)

/** R8: ties as listed. Each comes with its index in the list. */
export const inRoundOrder = (threats: Threat[]): [number, Threat][] =>
  [...threats.entries()].toSorted(([, a], [, b]) => a.round - b.round)

/** R8: one set at or after the last round does nothing. */
export function hazardsIn(run: Run, { setup }: Plan): (Hazard & { threat: number })[] {
  // Every kind has every field, since the odds run several times slower over objects of mixed shapes.
  const hazardOf = ([threat, { round, chance, interrupt: seconds = 0, remove: id, count = Infinity }]: [
    number,
    Threat,
  ]) => {
    const kind = id === undefined ? 'interrupt' : id === setup.leader?.id ? 'lose-leader' : 'lose'
    const quarry = count < Infinity ? threat : (id ?? '')
    return { round, chance, kind, seconds, id: id ?? '', count, quarry, threat } as const
  }
  return inRoundOrder(setup.ritual.threats)
    .map(hazardOf)
    .filter(({ round, chance }) => round < run.rounds && chance > 0)
}

/** R6: the supply at the start, and after each of these hazards that removes someone. */
export function suppliesThrough(
  hazards: readonly Hazard[],
  courses: readonly Course[],
  own: readonly number[],
): number[] {
  const removed = new Set<Quarry>()
  const supplies = [pour(courses, own).supply]
  for (const hazard of hazards) {
    if (hazard.kind === 'lose') supplies.push(pour(courses, own, removed.add(hazard.quarry)).supply)
  }
  return supplies
}

/** Plays a run to its end, with all these hazards happening. `safe` is energy to add to each of the supplies. */
export function playOut(run: Run, hazards: readonly Hazard[], supplies: readonly number[], safe = 0): RitualState {
  let losses = 0
  const state = begin(safe + supplies[0]!)
  for (const hazard of hazards) {
    chant(state, hazard.round, run)
    advance(state, hazard.kind === 'lose' ? { kind: 'lose', supply: safe + supplies[++losses]! } : hazard, run)
  }
  return chant(state, run.rounds, run)
}
