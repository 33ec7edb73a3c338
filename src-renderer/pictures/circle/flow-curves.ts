// Where each link's energy goes on the picture: to a receiver, to the altar, or to its own part of the ring.
import { clamped } from '#engine/base/arithmetic'
import { angleOf, distance, ORIGIN, polar, turnBetween, type Spot } from '../../canvas/geometry'
import { bowed, rounded, spiral, type Disc } from './curves'
import { LEAST_RADIUS, TOP } from './layout'
import type { Arrow } from './picture'
import { nearestOn, type Ring } from './ring'

export interface FlowCurve extends Pick<Arrow, 'carries' | 'isBroken'> {
  /** Its giver's. */
  key: string
  points: Spot[]
  /** Where it arrives. */
  width: number
}

export interface FlowEnd extends Disc {
  key: string
  arrow: Arrow | undefined
}

/** Links to the leader enter the circle no further than this from its top, and so never cross the total. */
const LEADER_GATE = 0.95

export function curvesOf(ends: FlowEnd[], leader: FlowEnd | undefined, radius: number, ring: Ring): FlowCurve[] {
  const byKey = new Map(ends.map((end) => [end.key, end]))
  const most = ends.reduce((widest, { arrow }) => Math.max(widest, arrow?.carries ?? 0), 100)

  function toLeader(from: Disc, to: Spot): Spot[] {
    const fromTop = turnBetween(TOP, angleOf(from))
    if (Math.abs(fromTop) <= LEADER_GATE) return bowed(from, to)
    const gate = TOP + clamped(fromTop, -LEADER_GATE, LEADER_GATE)
    const beside = spiral(from, radius * 1.1, gate + Math.sign(fromTop) * 0.08)
    return rounded(rounded([...beside.filter((_, i) => i % 3 === 0), polar(radius * 0.9, gate), to]))
  }

  function pointsOf(from: FlowEnd, { to }: Arrow): Spot[] {
    if (to === 'circle') {
      const arc = ring.arcs.get(from.key)
      return spiral(from, radius, arc ? nearestOn(arc, angleOf(from)) : angleOf(from))
    }
    const receiver = byKey.get(to === 'altar' ? ALTAR_KEY : to.key)!
    const isInward = receiver === leader && distance(from, ORIGIN) > radius
    return isInward ? toLeader(from, receiver) : bowed(from, receiver)
  }

  return ends.flatMap((end) => {
    if (!end.arrow) return []
    const { carries, isBroken } = end.arrow
    const width = (2.5 + 11 * Math.sqrt((carries ?? 0) / most)) * (radius / LEAST_RADIUS) ** 0.2
    return { key: end.key, points: pointsOf(end, end.arrow), width, carries, isBroken }
  })
}

/** No token has these keys, since an id has no control character. */
export const ALTAR_KEY = '\0altar'
export const LEY_KEY = '\0ley'
