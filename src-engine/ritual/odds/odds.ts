// R8: the chance of success, over threats, lengths and dice pools.
import { clamped } from '../../base/arithmetic'
import { counted } from '../../base/words'
import { forEachOutcome, lastOf, type Distribution } from '../../dice/distribution'
import { Counter, type Histogram } from '../../dice/histogram'
import { happens, samplerOf, seeded } from '../../dice/random'
import { marginOf, marginText, type Simulation } from '../../dice/simulation'
import { pour } from '../../gathering/pour'
import type { Line, Total } from '../../rules/total'
import type { RitualPlan } from '../plan'
import { availableFrom, ruins, type RitualState, type Run } from '../rounds'
import { playOut, threatsIn, type DueThreat } from '../threats'
import { uncertaintyOf, type Uncertainty } from './uncertainty'

/** The work budget, in steps of play. Past it the odds are simulated, in about as many. */
const MOST_STEPS = 4_000_000

export interface Odds {
  success: Total
  /** The energy with which it ends, ley energy included, where it is not ruined. No bar straddles the cost. */
  endings: Histogram
  ruined: number
  /** Absent where the odds are exact. */
  simulated?: Simulation & { margin: number }
}

/** Called for each way that the ritual can end, with its weight. */
type Tally = (end: RitualState, run: Run, weight: number) => void

/** Exact where that is quick, unless a simulation is asked for. */
export function oddsOf(plan: RitualPlan, asked?: Simulation): Odds {
  const uncertainty = uncertaintyOf(plan)
  const ends = { cast: 0, short: 0, ruined: 0 }
  const counter = new Counter(mostIn(plan, uncertainty), plan.cost.value)
  const tally: Tally = ({ isRuined, gathered }, { ley }, weight) => {
    if (isRuined) ends.ruined += weight
    else if (gathered + ley.amount >= plan.cost.value) ends.cast += weight
    else ends.short += weight
    if (!isRuined) counter.count(gathered + ley.amount, weight)
  }

  const isExact = !asked && !uncertainty.isRounded && stepsToEnumerate(plan, uncertainty) <= MOST_STEPS
  const simulation = isExact ? undefined : (asked ?? { trials: quickTrials(plan, uncertainty), seed: 1 })
  if (simulation) simulate(plan, uncertainty, simulation, tally)
  else enumerate(plan, uncertainty, tally)

  const all = ends.cast + ends.short + ends.ruined
  const spread = { endings: counter.histogram(all), ruined: ends.ruined / all }
  if (!plan.isAllowed) return { ...spread, success: { value: 0, unit: 'chance', lines: [NOT_ALLOWED] } }
  const success = explained(ends)
  const simulated = simulation && { ...simulation, margin: marginOf(success.value, simulation.trials) }
  return { ...spread, success, simulated }
}

/** No ending is higher. A removal can gain a point or two from rounding, so each threat is allowed one. */
function mostIn({ runs, setup }: RitualPlan, { flows, own, safe }: Uncertainty): number {
  const supply = lastOf(safe) + pour(flows, own.map(lastOf)).supply
  return Math.max(...runs.map((run) => availableFrom(supply, run))) + setup.ritual.threats.length
}

const NOT_ALLOWED: Line = { label: 'No chance', amount: 0, rule: 'R1', reason: 'It cannot be cast as it stands.' }

function explained({ cast, short, ruined }: Record<'cast' | 'short' | 'ruined', number>): Total {
  // Dividing by the whole makes a certain result exactly 1, whatever rounding the weights have gathered.
  const all = cast + short + ruined
  const lines: Line[] = [
    { label: 'Every attempt', amount: 1, rule: 'R8' },
    { label: 'Ruined by a threat', amount: 0 - ruined / all, rule: 'R7' },
    { label: 'Ends short of the cost', amount: 0 - short / all, rule: 'R4' },
  ]
  return { value: cast / all, unit: 'chance', lines }
}

const isRuin = ({ interrupt: seconds = 0 }: DueThreat, { rules }: Run): boolean => ruins(seconds, rules)

function stepsToEnumerate(plan: RitualPlan, { flows, own, safe }: Uncertainty): number {
  const rolls = own.reduce((product, { chances }) => product * chances.length, 1)
  return plan.runs.reduce((steps, run) => {
    const threats = threatsIn(run, plan)
    const cases = 2 ** threats.filter((threat) => threat.chance < 1 && !isRuin(threat, run)).length
    return steps + rolls * cases * (threats.length + 1) * (safe.chances.length + flows.length + 4)
  }, 0)
}

function enumerate(plan: RitualPlan, { own, safe, suppliesThrough }: Uncertainty, tally: Tally): void {
  for (const run of plan.runs) {
    forEachCase(threatsIn(run, plan), run, (happened, caseChance) =>
      forEachRoll(own, (rolled, rollChance) => {
        const supplies = suppliesThrough(happened, rolled)
        const weight = run.chance * caseChance * rollChance
        for (let i = 0; i < safe.chances.length; i++) {
          const end = playOut(run, happened, supplies, safe.first + i * safe.stride)
          // A ruin is a ruin whatever the dice show.
          if (end.isRuined) return tally(end, run, weight)
          tally(end, run, weight * safe.chances[i]!)
        }
      }),
    )
  }
}

/** Each choice of which threats happen. It stops branching once the ritual is ruined. */
function forEachCase(threats: DueThreat[], run: Run, visit: (happened: DueThreat[], chance: number) => void): void {
  function branch(next: number, happened: DueThreat[], chance: number): void {
    const threat = threats[next]
    if (!threat) return visit(happened, chance)
    branch(isRuin(threat, run) ? threats.length : next + 1, [...happened, threat], chance * threat.chance)
    if (threat.chance < 1) branch(next + 1, happened, chance * (1 - threat.chance))
  }
  branch(0, [], 1)
}

/** Each choice of one outcome from every distribution. */
function forEachRoll(pools: Distribution[], visit: (rolled: readonly number[], chance: number) => void): void {
  const rolled = pools.map(({ first }) => first)
  const uncertain = pools.flatMap(({ chances }, i) => (chances.length > 1 ? [i] : []))
  function branch(next: number, chance: number): void {
    const i = uncertain[next]
    if (i === undefined) return visit(rolled, chance)
    forEachOutcome(pools[i]!, (value, itsChance) => {
      rolled[i] = value
      branch(next + 1, chance * itsChance)
    })
  }
  branch(0, 1)
}

function quickTrials({ setup }: RitualPlan, { flows }: Uncertainty): number {
  const steps = (setup.ritual.threats.length + 1) * (2 * flows.length + 10)
  return clamped(Math.floor(MOST_STEPS / steps / 1000), 1, 100) * 1000
}

function simulate(plan: RitualPlan, uncertainty: Uncertainty, { trials, seed }: Simulation, tally: Tally): void {
  const { own, safe, suppliesThrough } = uncertainty
  const random = seeded(seed)
  const rollOwn = own.map(samplerOf)
  const rolled = own.map(() => 0)
  const rollSafe = samplerOf(safe)
  const threats = plan.runs.map((run) => threatsIn(run, plan))
  const chances = Float64Array.from(plan.runs, ({ chance }) => chance)
  const rollRun = samplerOf({ min: 0, max: chances.length - 1, first: 0, stride: 1, chances })

  for (let trial = 0; trial < trials; trial++) {
    const i = rollRun(random)
    const happened = threats[i]!.filter(({ chance }) => happens(chance, random))
    for (let flow = 0; flow < rolled.length; flow++) rolled[flow] = rollOwn[flow]!(random)
    const run = plan.runs[i]!
    tally(playOut(run, happened, suppliesThrough(happened, rolled), rollSafe(random)), run, 1)
  }
}

/** "exact", or "±0.3% over 100,000 trials" */
export const methodText = ({ simulated }: Odds): string =>
  simulated ? `${marginText(simulated.margin)} over ${counted(simulated.trials, 'trial')}` : 'exact'
