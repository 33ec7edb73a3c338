import type { Simulation } from '../../dice/simulation'
import type { ThingOdds } from './damage'

/** What a script comes to. Wards and things are in the site's own order. */
export interface SiteOdds {
  /** The chance that it fires at least once, and how often it fires on average. */
  wards: { fires: number; meanFirings: number }[]
  things: ThingOdds[]
  /** The chances that no intruder is hit, that no alarm fires, and both. */
  unhurt: number
  unheard: number
  through: number
  /** Absent where the odds above are exact. */
  simulated?: Simulation
  /** T9: the chance that any intruder goes down. Absent where none has hit points. It may be simulated where the rest is not. */
  anyDown?: { chance: number; simulated?: Simulation }
}
