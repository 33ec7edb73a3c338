// The true optimum, by building the best tree for every subset of the pieces. The work grows as 3 to their number.
import { sumBy } from '../../base/arithmetic'
import { blankSolution, CIRCLE_PIECE, needsSlot, LEADER_PIECE, mayGive, type Puzzle, type Solution } from './puzzle'

/** Besides the circle and the leader. */
export const MOST_EXACT_PIECES = 11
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

function remembered<Value>(work: (piece: number, slots: number, set: number) => Value): typeof work {
  const known = new Map<number, Value>()
  return (piece, slots, set) => {
    const key = (((piece << 4) + slots) << MOST_EXACT_PIECES) + set
    if (!known.has(key)) known.set(key, work(piece, slots, set))
    return known.get(key)!
  }
}

export function solveExactly(puzzle: Puzzle): Solution {
  const { pieces, headLimit } = puzzle
  const movable = pieces.map((_, i) => i).slice(FIRST)
  const bit = (piece: number) => 1 << (piece - FIRST)
  const headsIn = (set: number) => sumBy(movable, (piece) => (set & bit(piece) ? pieces[piece]!.people : 0))

  /** What a piece passes on, fed by exactly this set. */
  const passing = remembered((giver, _, set): Feed[] => {
    const { own, room, granted, sharesPatron, slots } = pieces[giver]!
    return feeding(giver, Math.min(slots, movable.length), set).map((behind) => ({
      ordinary: Math.min(room, own + behind.ordinary),
      granted: sharesPatron ? granted + behind.granted : 0,
      giver,
      behind,
    }))
  })

  /** This set as one branch of a receiver, headed by a piece that takes so many slots: one or none. */
  const branches = remembered((receiver, slots, set) =>
    movable
      .filter(
        (giver) =>
          set & bit(giver) && Number(needsSlot(pieces[giver]!)) === slots && mayGive(pieces[giver]!, receiver, pieces),
      )
      .flatMap((giver) => passing(giver, 0, set ^ bit(giver)))
      .reduce(keep, []),
  )

  /** Exactly this set, in any branches that fit the slots. Its lowest piece is in the first, so no split is met twice. */
  const feeding = remembered((receiver, slots, set): Feed[] => {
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
  const heads = Array.from({ length: all + 1 }, (_, set) => headsIn(set))
  const places = Math.min(pieces[CIRCLE_PIECE]!.slots, movable.length)
  let winner = { worth: -1, circle: NOTHING[0]!, leader: NOTHING[0]! }
  forEachSubset(all, (inCircle) =>
    forEachSubset(all ^ inCircle, (underLeader) => {
      if (heads[inCircle | underLeader]! > headLimit) return
      for (const circle of feeding(CIRCLE_PIECE, places, inCircle)) {
        for (const leader of passing(LEADER_PIECE, 0, underLeader)) {
          const worth = circle.ordinary + circle.granted + leader.ordinary + leader.granted
          if (worth > winner.worth) winner = { worth, circle, leader }
        }
      }
    }),
  )

  const solution = blankSolution(puzzle)
  function readBack(receiver: number, feed: Feed | undefined) {
    if (feed?.giver === undefined) return
    solution[feed.giver] = receiver
    readBack(feed.giver, feed.behind)
    readBack(receiver, feed.others)
  }
  readBack(CIRCLE_PIECE, winner.circle)
  readBack(CIRCLE_PIECE, winner.leader)
  return solution
}

/** Largest first, so that among equal trees the flattest is found first. */
function forEachSubset(set: number, visit: (subset: number) => void): void {
  for (let subset = set; subset > 0; subset = (subset - 1) & set) visit(subset)
  visit(0)
}
