// Whose energy a ritual's total is. The picture writes these figures and divides its ring by them.
import { sumBy } from '../../base/arithmetic'
import { averagesOf } from '../../gathering/gathering'
import { sharesOf } from '../../gathering/pour'
import { availableIn, type RitualPlan } from '../plan'

export interface Share {
  /** Of its own P.P.E., granted included, what gets to the ritual. A mage's does not count his donors'. */
  gives: number
  /** G6: more than it gives, if some is stranded on the way. */
  offers: number
}

/** The leader's, the links' and the ley's, less what is beyond the channel, add up to what is available. */
export interface Shares {
  leader: Share
  /** One for each link, in order. */
  links: Share[]
  ley: number
  /** G2 */
  beyondChannel: number
}

const NOTHING: Share = { gives: 0, offers: 0 }

export function sharesIn(plan: RitualPlan): Shares {
  const { flows, links, runs } = plan
  const shares = sharesOf(flows, averagesOf(flows)).map(([own, granted], i) => ({
    gives: own + granted,
    offers: flows[i]!.own + granted,
  }))
  const atLink = new Map(flows.map(({ index }, i) => [index, shares[i]!]))
  const ley = runs[0]!.ley.amount
  return {
    leader: atLink.get(-1) ?? NOTHING,
    links: links.map(({ index }) => atLink.get(index) ?? NOTHING),
    ley,
    beyondChannel: sumBy(shares, ({ gives }) => gives) + ley - availableIn(plan),
  }
}
