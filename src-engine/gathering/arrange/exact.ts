// The true optimum, by building the best tree for every subset of the nodes. The work grows as 3 to their number.
import { sumBy } from '../../base/arithmetic'
import { passedOn } from '../limits'
import { ASIDE, LEADER, mayGive, needsSlot, ROOT, type Search, type Solution } from './search'

/** Besides the root and the leader. */
export const MOST_EXACT_NODES = 11
const FIRST = 2

/** One way to feed a receiver: what arrives, and how to read the links back. */
interface Feed {
  ordinary: number
  granted: number
  /** One giver with his own feed, and the feed of the other givers. */
  giver?: number
  behind?: Feed
  others?: Feed
}

const NOTHING: Feed[] = [{ ordinary: 0, granted: 0 }]

/** A room caps only ordinary energy, so a feed is worth keeping unless another has as much of both kinds. */
function keep(best: Feed[], feed: Feed): Feed[] {
  const beats = (a: Feed, b: Feed) => a.granted >= b.granted && a.ordinary >= b.ordinary
  return best.some((other) => beats(other, feed)) ? best : [...best.filter((other) => !beats(feed, other)), feed]
}

function cached<Value>(work: (node: number, slots: number, set: number) => Value): typeof work {
  const known = new Map<number, Value>()
  return (node, slots, set) => {
    const key = (((node << 4) + slots) << MOST_EXACT_NODES) + set
    if (!known.has(key)) known.set(key, work(node, slots, set))
    return known.get(key)!
  }
}

export function solveExactly(search: Search): Solution {
  const { nodes, mostPeople } = search
  const movable = nodes.map((_, i) => i).slice(FIRST)
  const bit = (node: number) => 1 << (node - FIRST)

  /** What a node passes on, fed by exactly this set. */
  const passing = cached((giver, _, set): Feed[] => {
    const { own, room, granted, sharesPatron, slots } = nodes[giver]!
    return feeding(giver, Math.min(slots, movable.length), set).map((behind) => ({
      ordinary: passedOn(own + behind.ordinary, room),
      granted: sharesPatron ? granted + behind.granted : 0,
      giver,
      behind,
    }))
  })

  /** This set as one branch of a receiver, headed by a node that takes so many slots: one or none. */
  const branches = cached((receiver, slots, set) =>
    movable
      .filter((giver) => set & bit(giver) && Number(needsSlot(nodes[giver]!)) === slots)
      .filter((giver) => mayGive(nodes[giver]!, receiver, nodes))
      .flatMap((giver) => passing(giver, 0, set ^ bit(giver)))
      .reduce(keep, []),
  )

  /** Exactly this set, in any branches that fit the slots. Its lowest node is in the first, so no split is met twice. */
  const feeding = cached((receiver, slots, set): Feed[] => {
    if (set === 0) return NOTHING
    let best: Feed[] = []
    const lowest = set & -set
    forEachSubset(set ^ lowest, (rest) => {
      for (let taken = 0; taken <= Math.min(1, slots); taken++) {
        for (const branch of branches(receiver, taken, set ^ rest)) {
          for (const others of feeding(receiver, slots - taken, rest)) {
            const [ordinary, granted] = [branch.ordinary + others.ordinary, branch.granted + others.granted]
            best = keep(best, { ordinary, granted, giver: branch.giver, behind: branch.behind, others })
          }
        }
      }
    })
    return best
  })

  const all = (1 << movable.length) - 1
  const people = Array.from({ length: all + 1 }, (_, set) =>
    sumBy(movable, (i) => (set & bit(i) ? nodes[i]!.people : 0)),
  )
  const places = Math.min(nodes[ROOT]!.slots, movable.length)
  let winner = { worth: -1, circle: NOTHING[0]!, leader: NOTHING[0]! }
  forEachSubset(all, (inCircle) =>
    forEachSubset(all ^ inCircle, (underLeader) => {
      if (people[inCircle | underLeader]! > mostPeople) return
      for (const circle of feeding(ROOT, places, inCircle)) {
        for (const leader of passing(LEADER, 0, underLeader)) {
          const worth = circle.ordinary + circle.granted + leader.ordinary + leader.granted
          if (worth > winner.worth) winner = { worth, circle, leader }
        }
      }
    }),
  )

  const solution = new Int32Array(nodes.length).fill(ASIDE)
  function readBack(receiver: number, feed: Feed | undefined) {
    if (feed?.giver === undefined) return
    solution[feed.giver] = receiver
    readBack(feed.giver, feed.behind)
    readBack(receiver, feed.others)
  }
  readBack(ROOT, winner.circle)
  readBack(ROOT, winner.leader)
  return solution
}

/** Largest first, so that among equal trees the flattest is found first. */
function forEachSubset(set: number, visit: (subset: number) => void): void {
  for (let subset = set; subset > 0; subset = (subset - 1) & set) visit(subset)
  visit(0)
}
