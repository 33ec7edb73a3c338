import type { Step } from '../campaign/records/site'
import { marginOf, type Simulation } from '../dice/simulation'
import { percent } from '../explain/words'
import { boardOf, contactOf, type Board, type Contact } from './board'
import { exactOdds } from './exact'
import type { SiteOdds } from './outcomes'
import { simulatedOdds } from './simulate'
import type { Layout } from './wards'

/** About how many look-ups a simulation can make and still follow a drag. */
const QUICK_LOOKUPS = 10_000_000

export interface OddsRequest {
  /** Forces simulation. */
  simulation?: Simulation
  /** How many times longer than a blink the answer may take. */
  patience?: number
  report?: (share: number) => void
}

/** Exact where that is quick, unless a simulation is asked for. */
export function siteOdds(layout: Layout, steps: readonly Step[], request: OddsRequest = {}): SiteOdds {
  const { simulation, patience = 1, report } = request
  const board = boardOf(layout)
  const contacts = steps.map((step) => contactOf(board, step))
  const exact = simulation ? undefined : exactOdds(board, contacts, patience)
  return exact ?? simulatedOdds(board, contacts, simulation ?? quickSimulation(board, contacts, patience), report)
}

function quickSimulation({ things, traps }: Board, contacts: Contact[], patience: number): Simulation {
  const rounds = contacts.reduce((sum, { times }) => sum + times, 0)
  const touches = contacts.reduce((sum, { by, near, times }) => sum + times * (by.length + near.length), 0)
  const blasts = traps.reduce((sum, trap) => sum + trap.exposed.length * (trap.outlastsFiring ? rounds : 1), 0)
  const affordable = (QUICK_LOOKUPS * patience) / (1 + things.length + touches + blasts)
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, affordable)))
  return { trials: Math.max(10, Math.min(100_000, Math.floor(affordable / unit) * unit)), seed: 1 }
}

/** Half the width of a chance's 95% interval, and 0 where the odds are exact. */
export const marginIn = ({ simulated }: SiteOdds, chance: number): number =>
  simulated ? marginOf(chance, simulated.trials) : 0

/** "65%", or "64.8% ±0.3%" where it is simulated. */
export const chanceText = (odds: SiteOdds, chance: number): string =>
  percent(chance) + (odds.simulated ? ` ±${percent(Math.max(0.001, marginIn(odds, chance)))}` : '')
