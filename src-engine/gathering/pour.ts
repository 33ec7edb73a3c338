// G6, G7: energy through a tree of flows, as numbers alone. The odds do this millions of times.
import { passedOn } from './limits'
import type { Gift } from './offer'

/** The `into` of a flow that goes straight to the ritual. */
export const TO_RITUAL = -1

/** All that pouring needs to know of a flow. */
export interface FlowLimits extends Pick<Gift, 'room' | 'granted'> {
  /** The index of the flow that it feeds, which is always listed before it. */
  into: number
}

/**
 * All that reaches the ritual; and for each flow, the ordinary and the granted P.P.E. of its own and from its feeders.
 * R6: nothing comes from one who is gone, nor through him.
 */
export function pour(flows: readonly FlowLimits[], own: readonly number[], isGone?: readonly boolean[]) {
  const offered = own.slice()
  const granted = flows.map((flow) => flow.granted)
  let supply = 0
  for (let i = flows.length - 1; i >= 0; i--) {
    const { into, room } = flows[i]!
    if (isGone?.[i]) offered[i] = granted[i] = 0
    const passed = passedOn(offered[i]!, room)
    if (into === TO_RITUAL) {
      supply += passed + granted[i]!
    } else {
      offered[into]! += passed
      granted[into]! += granted[i]!
    }
  }
  return { supply, offered, granted }
}

/** Whose energy the supply is. A full mage passes his own first, then his donors' as listed. */
export function sharesOf(
  flows: readonly FlowLimits[],
  own: readonly number[],
  isGone?: readonly boolean[],
): [own: number, granted: number][] {
  const { offered } = pour(flows, own, isGone)
  const isCut: boolean[] = []
  const leftForFeeders: number[] = []
  return flows.map(({ into, room, granted }, i) => {
    const through = Math.min(passedOn(offered[i]!, room), leftForFeeders[into] ?? Infinity)
    const share = Math.min(own[i]!, through)
    if (into !== TO_RITUAL) leftForFeeders[into]! -= through
    leftForFeeders[i] = through - share
    isCut[i] = Boolean(isGone?.[i] || isCut[into])
    return [share, isCut[i] ? 0 : granted]
  })
}
