import { supplyLost, type Flow } from '../../gathering/gathering'
import { availableIn, type RitualPlan } from '../plan'
import { availableFrom } from '../rounds'

/** R6: what is no longer available if a link's heads are gone from the start, with all who give through them. */
export interface Loss {
  allHeads: number
  oneHead: number
}

/** One for each link, in order. A link that does not reach the ritual loses nothing. */
export function lossesIn(plan: RitualPlan): Loss[] {
  function lossOf({ into, passed, grantedPassed }: Flow, share: number): number {
    const left = Math.round(plan.supply - supplyLost(plan, into, passed * share) - grantedPassed * share)
    return availableIn(plan) - availableFrom(left, plan.runs[0]!)
  }

  const losses = plan.links.map((): Loss => ({ allHeads: 0, oneHead: 0 }))
  for (const flow of plan.flows.filter(({ role }) => role !== 'leader')) {
    losses[flow.index] = { allHeads: lossOf(flow, 1), oneHead: lossOf(flow, 1 / flow.heads) }
  }
  return losses
}
