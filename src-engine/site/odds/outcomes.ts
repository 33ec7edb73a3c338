import type { Simulation } from '../../dice/simulation'
import type { DamageOdds } from './damage'

/** What a script comes to. Wards and things are in the site's own order. */
export interface SiteOdds {
  /** The chance that it fires at least once, and how often it fires on average. */
  wards: { fires: number; meanFirings: number }[]
  /** The chance that it is hit at least once. */
  things: { hit: number; damage: DamageOdds | undefined }[]
  /** The chances that no intruder is hit, that no alarm fires, and both. */
  unhurt: number
  unheard: number
  through: number
  /** Absent where the odds are exact. */
  simulated?: Simulation
}
