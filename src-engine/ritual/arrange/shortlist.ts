// A crowd of thousands must not become thousands of pieces. Most heads are sure of their fate before any search.
import { clamped, sumBy } from '../../base/arithmetic'
import { pourInto, type Cast, type Group } from './cast'
import { CIRCLE_PIECE, LEADER_PIECE, type Puzzle } from './puzzle'

export interface Shortlist {
  puzzle: Puzzle
  /** The heads that are in the circle in some best arrangement, and so are no part of the puzzle. */
  inCircle: Group[]
}

const worthOf = ({ piece }: Group): number => Math.min(piece.own, piece.room)
const headsIn = (groups: Group[]): number => sumBy(groups, ({ heads }) => heads)

/** The first so many heads, and the rest. */
function split(groups: Group[], count: number): [Group[], Group[]] {
  const parts: [Group[], Group[]] = [[], []]
  for (const { piece, heads } of groups) {
    const taken = clamped(count, 0, heads)
    if (taken > 0) parts[0].push({ piece, heads: taken })
    if (taken < heads) parts[1].push({ piece, heads: heads - taken })
    count -= taken
  }
  return parts
}

/**
 * Of two plain heads, the richer never does worse, and does best in the circle, where no room limits him. So the richest
 * take the places that no mage or patron's follower could want, and those beyond every slot and place stand aside.
 */
export function shortlistOf({ pieces: fixed, groups }: Cast, mostPeople: number): Shortlist {
  const headLimit = Math.max(0, mostPeople - fixed[CIRCLE_PIECE]!.people - fixed[LEADER_PIECE]!.people)
  const ranked = groups.toSorted((a, b) => worthOf(b) - worthOf(a))
  const followers = ranked.filter(({ piece }) => piece.granted > 0)
  const plain = ranked.filter((group) => group.piece.granted === 0 && worthOf(group) > 0)

  const circle = { ...fixed[CIRCLE_PIECE]! }
  const mages = fixed.slice(CIRCLE_PIECE + 1)
  const slotsOf = (receivers: typeof mages) => sumBy(receivers, ({ slots }) => slots)
  const [unwilling] = split(
    plain.filter(({ piece }) => !piece.isWilling),
    Math.min(headLimit, slotsOf(mages.filter(({ takesByForce }) => takesByForce))),
  )

  const rivals = headsIn(followers) + sumBy(mages.slice(1), ({ people }) => people)
  const sure = Math.min(circle.slots - rivals, headLimit - rivals - headsIn(unwilling))
  const [inCircle, undecided] = split(
    plain.filter(({ piece }) => piece.isWilling),
    sure,
  )
  for (const { piece, heads } of inCircle) pourInto(circle, piece, heads)
  circle.slots -= headsIn(inCircle)

  const limit = headLimit - headsIn(inCircle)
  const berths = Math.min(limit, circle.slots + slotsOf(mages))
  const candidates = [
    ...followers.flatMap((group) => split([group], berths)[0]),
    ...split(undecided, berths)[0],
    ...unwilling,
  ]
  const heads = candidates.flatMap(({ piece, heads: count }) => Array.from({ length: count }, () => piece))
  return { puzzle: { pieces: [circle, ...mages, ...heads], headLimit: limit }, inCircle }
}
