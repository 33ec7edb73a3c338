import type { Place } from '../campaign/records/place'
import type { Sky } from '../rules/sky-events'
import { FEET_PER_MILE } from '../base/units'
import { distanceWords } from '../base/words'
import type { Rules } from '../rules/rules'
import { hasSolarEclipse } from '../sky/spans'
import { feetToLine, feetToNexus, isAtNexus, isAtSuperNexus, isOnLine } from './zone'

/** How the place strengthens a spell. */
export interface Boost {
  rule: 'L2' | 'L3'
  /** The best zone that the place is in, completing "Cast ...". */
  zone: string
  range: number
  duration: number
  damage: number
  /** The effective spell level is only shown: it changes neither cost nor save. */
  spellLevel: number
  spellStrength: number
}

/** How far from the edge of a line or nexus a spell is still boosted. */
export const REACH_FEET = { classicLine: 2 * FEET_PER_MILE, classicNexus: FEET_PER_MILE, d20Line: 500 }

export const boostAt = (place: Place, sky: Sky, rules: Rules): Boost =>
  rules.leyBoost === 'classic' ? classicBoost(place, rules) : d20Boost(place, sky, rules)

const within = (feet: number, what: string, rules: Rules) => `within ${distanceWords(feet, rules)} of ${what}`

/** L2 */
function classicBoost(place: Place, rules: Rules): Boost {
  const boost = (zone: string, factor: number, damage = factor, spellStrength = 0): Boost => {
    return { rule: 'L2', zone, range: factor, duration: factor, damage, spellLevel: 1, spellStrength }
  }
  if (isAtNexus(place)) return boost('at a nexus', 3, 3, 1)
  if (isOnLine(place)) return boost('on a ley line', 2)
  if (feetToNexus(place) <= REACH_FEET.classicNexus) return boost(within(REACH_FEET.classicNexus, 'a nexus', rules), 2)
  if (feetToLine(place) <= REACH_FEET.classicLine)
    return boost(within(REACH_FEET.classicLine, 'a ley line', rules), 1.5, 1)
  return boost('far from any ley line', 1)
}

/** L3 */
function d20Boost(place: Place, sky: Sky, rules: Rules): Boost {
  const boost = (zone: string, factor: number): Boost => {
    return { rule: 'L3', zone, range: factor, duration: factor, damage: factor, spellLevel: factor, spellStrength: 0 }
  }
  if (isAtNexus(place) && hasSolarEclipse(sky)) return boost('at a nexus in a solar eclipse', 10)
  if (isAtSuperNexus(place)) return boost('at a super-nexus', 4)
  if (isAtNexus(place)) return boost('at a nexus', 3)
  if (isOnLine(place)) return boost('on a ley line', 2)
  if (feetToLine(place) <= REACH_FEET.d20Line) return boost(within(REACH_FEET.d20Line, 'a ley line', rules), 1.5)
  return boost('far from any ley line', 1)
}

export function describeBoost({ zone, range, damage, spellLevel }: Boost): string {
  if (range === 1) return `Cast ${zone}: no boost.`
  if (damage === 1) return `Cast ${zone}: range and duration ×${range}.`
  return `Cast ${zone}: range, duration${spellLevel > 1 ? ', damage and effective level' : ' and damage'} ×${range}.`
}
