// R8: which threats come up, in what order, and whom they take away.
import type { Threat } from '../campaign/records/ritual'
import type { Flow } from '../gathering/gathering'
import { pour } from '../gathering/pour'
import type { RitualPlan } from './plan'
import { begin, chant, interrupt, LEADER_REMOVED, lowerSupply, type RitualState, type Run } from './rounds'

export interface DueThreat extends Threat {
  /** In the ritual's list. */
  index: number
}

/** Ties as listed. */
export const inRoundOrder = (threats: Threat[]): DueThreat[] =>
  threats.map((threat, index) => ({ ...threat, index })).toSorted((a, b) => a.round - b.round)

/** One set at or after the last round does nothing. One that removes the leader is given as an interruption. */
export const threatsIn = (run: Run, { setup }: RitualPlan): DueThreat[] =>
  inRoundOrder(setup.ritual.threats)
    .filter(({ round, chance }) => round < run.rounds && chance > 0)
    // Each has every field, since the odds run several times slower over objects of mixed shapes.
    .map(({ index, round, chance, interrupt: seconds, remove, count }) => {
      const isOnLeader = remove !== undefined && remove === setup.leader?.id
      return { index, round, chance, interrupt: isOnLeader ? LEADER_REMOVED : seconds, remove, count }
    })

/** Some heads of a flow. */
export interface ThreatenedFlow extends Flow {
  /** The index of the threat that is aimed at just these heads of a crowd. */
  threat?: number
}

/**
 * A threat that removes part of a crowd is aimed at heads of its own, from the links nearest the circle (ruling). Here
 * they are flows of their own. `shortOfHeads` has, by index, the threats that find fewer than they name, and how many.
 */
export function splitByThreats({ flows: whole, setup }: RitualPlan) {
  const flows: ThreatenedFlow[] = [...whole]
  const shortOfHeads = new Map<number, number>()

  for (const { index: threat, remove, count, chance } of inRoundOrder(setup.ritual.threats)) {
    if (count === undefined || chance === 0) continue
    let wanted = count
    for (let i = 0; i < whole.length && wanted > 0; i++) {
      const flow = flows[i]!
      if (flow.link.from !== remove || flow.threat !== undefined) continue
      const [aimedAt, rest] = flow.heads > wanted ? split(flow, wanted) : [flow]
      flows[i] = rest ?? { ...aimedAt, threat }
      // Nobody gives to a crowd, so its parts can go anywhere after their receiver.
      if (rest) flows.push({ ...aimedAt, threat })
      wanted -= flow.heads
    }
    if (wanted > 0) shortOfHeads.set(threat, count - wanted)
  }
  return { flows, shortOfHeads }
}

/** So many heads, and the rest, who keep any odd points that do not divide. */
function split(flow: Flow, heads: number): [Flow, Flow] {
  const share = (amount: number) => Math.floor((amount * heads) / flow.heads)
  const part = (size: number) => ({ ...flow, heads: size, room: (flow.room / flow.heads) * size })
  const first = { ...part(heads), own: share(flow.own), granted: share(flow.granted) }
  return [first, { ...part(flow.heads - heads), own: flow.own - first.own, granted: flow.granted - first.granted }]
}

/** R6: given the threats that happen and what each flow has of its own, the supply at the start and after each threat. */
export function suppliesFrom(flows: readonly ThreatenedFlow[], { setup }: RitualPlan) {
  const removedBy = setup.ritual.threats.map(({ remove, count }, index) =>
    flows.flatMap(({ threat, link }, i) => ((count ? threat === index : link.from === remove) ? i : [])),
  )
  const isGone = flows.map(() => false)
  return (threats: readonly DueThreat[], own: readonly number[]): number[] => {
    isGone.fill(false)
    const supplies = [pour(flows, own, isGone).supply]
    for (const { index, interrupt: seconds } of threats) {
      if (seconds === undefined) for (const i of removedBy[index]!) isGone[i] = true
      supplies.push(seconds === undefined ? pour(flows, own, isGone).supply : supplies.at(-1)!)
    }
    return supplies
  }
}

/** Chants up to a threat, and then it happens. `supply` is what a removal leaves. */
export function afterThreat(state: RitualState, threat: DueThreat, supply: number, run: Run): RitualState {
  const reached = chant(state, threat.round, run)
  return threat.interrupt === undefined ? lowerSupply(reached, supply) : interrupt(reached, threat.interrupt, run)
}

/** Plays a run to its end, with all these threats happening. `safe` is energy to add to each of the supplies. */
export function playOut(run: Run, threats: readonly DueThreat[], supplies: readonly number[], safe = 0): RitualState {
  let state = begin(safe + supplies[0]!)
  for (let i = 0; i < threats.length; i++) state = afterThreat(state, threats[i]!, safe + supplies[i + 1]!, run)
  return chant(state, run.rounds, run)
}
