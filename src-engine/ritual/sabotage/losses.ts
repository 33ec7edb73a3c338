import { availableFrom } from '../balance'
import type { Plan } from '../plan'
import { averagesOf, pourOnAverage } from '../links/streams'

/** R6: what is no longer available if a link's heads are gone from the start, with all who give through them. */
export interface Loss {
  allHeads: number
  oneHead: number
}

/** One for each link, in order. A link that does not reach the ritual loses nothing. */
export function lossesIn({ streams, admissions, runs }: Plan): Loss[] {
  const { supply, passed, granted } = pourOnAverage(streams)
  const offered = averagesOf(streams)
  streams.forEach(({ into }, i) => into >= 0 && (offered[into]! += passed[i]!))

  /** A full mage makes good a loss from what was stranded behind him, so it shrinks on its way down. */
  function lossOf(i: number, share: number): number {
    let ordinary = passed[i]! * share
    for (let at = streams[i]!.into; at >= 0 && ordinary > 0; at = streams[at]!.into) {
      ordinary = passed[at]! - Math.min(passed[at]!, offered[at]! - ordinary)
    }
    const left = Math.round(supply - ordinary - granted[i]! * share)
    return availableFrom(supply, runs[0]!) - availableFrom(left, runs[0]!)
  }

  const losses = admissions.map((): Loss => ({ allHeads: 0, oneHead: 0 }))
  streams.forEach(({ admission, heads }, i) => {
    if (admission) losses[admission.index] = { allHeads: lossOf(i, 1), oneHead: lossOf(i, 1 / heads) }
  })
  return losses
}
