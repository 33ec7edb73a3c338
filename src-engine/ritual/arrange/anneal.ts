// For more pieces than can be solved exactly: a greedy start, then simulated annealing.
import { sumBy } from '../../base/arithmetic'
import { happens, seeded } from '../../dice/random'
import { ASIDE, CIRCLE_PIECE, LEADER_PIECE, type Puzzle, type Solution } from './puzzle'
import { Pyramid } from './pyramid'

export interface Effort {
  /** Moves to try in each run. A count, not a time, so that the same ritual always gets the same answer. */
  moves: number
  runs: number
  /** The search may stop at this worth. */
  enough: number
}

/** How many receivers the greedy start tries for each piece. */
const GLANCE = 24

export function solveByAnnealing(puzzle: Puzzle, { moves, runs, enough }: Effort): Solution {
  const { pieces } = puzzle
  const random = seeded(1)
  const pick = (options: readonly number[]) => options[(random.next() >>> 0) % options.length]!
  const movable = pieces.map((_, i) => i).slice(LEADER_PIECE + 1)
  const keyholders = new Set(pieces.flatMap(({ receivers }) => receivers ?? []))
  const receivers = pieces.flatMap(({ slots }, i) => (slots > 0 || keyholders.has(i) ? i : []))
  const relays = receivers.filter((i) => i > LEADER_PIECE)

  const goal = Math.min(enough, ceilingOf(puzzle))
  const hottest = (0.25 * sumBy(movable, (i) => pieces[i]!.own)) / movable.length + 1
  const cooling = (hottest * 4) ** (-1 / moves)

  function tryAMove(pyramid: Pyramid): boolean {
    const piece = pick(movable)
    const kind = random.next() & 7
    if (kind < 2) return moved(pyramid, piece, kind === 0 || random.next() & 3 ? pick(receivers) : ASIDE)
    if (kind < 5 || relays.length === 0) return swapped(pyramid, piece, pick(movable))
    return kind < 7
      ? exchanged(pyramid, pick(relays), kind === 5 ? pick(relays) : piece)
      : inserted(pyramid, pick(relays), piece)
  }

  const pyramid = greedyStart(puzzle, movable)
  let best = { worth: pyramid.worth, solution: pyramid.receivers.slice() }
  // With many pieces there are too few moves for each to recover from a hot start, so the search only climbs.
  const heatShare = Math.min(1, moves / (movable.length * 1000)) ** 2
  for (let run = 0; run < runs; run++) {
    let heat = hottest * heatShare
    for (let move = 0; move < moves && best.worth < goal; move++, heat *= cooling) {
      const before = pyramid.worth
      const isKept =
        tryAMove(pyramid) && (pyramid.worth >= before || happens(Math.exp((pyramid.worth - before) / heat), random))
      if (isKept) pyramid.settle()
      else pyramid.takeBack()
      if (pyramid.worth > best.worth) best = { worth: pyramid.worth, solution: pyramid.receivers.slice() }
    }
  }
  return best.solution
}

/** No tree is worth more than every piece together, nor, without places in the circle, more than the leader's room. */
function ceilingOf({ pieces }: Puzzle): number {
  const granted = sumBy(pieces, (piece) => (piece.sharesPatron ? piece.granted : 0))
  const everything = sumBy(pieces, ({ own, room }) => Math.min(own, room))
  const [circle, leader] = [pieces[CIRCLE_PIECE]!, pieces[LEADER_PIECE]!]
  const isAllThroughLeader =
    circle.slots === 0 && pieces.slice(LEADER_PIECE + 1).every(({ receivers }) => !receivers?.includes(CIRCLE_PIECE))
  return granted + (isAllThroughLeader ? Math.min(everything, circle.own + leader.room) : everything)
}

/** The most promising pieces first, each where it adds most. */
function greedyStart(puzzle: Puzzle, movable: number[]): Pyramid {
  const { pieces } = puzzle
  const pyramid = new Pyramid(puzzle)
  const promise = (i: number) => {
    const { own, room, slots, granted } = pieces[i]!
    return granted + (slots > 0 ? Math.min(room, 2 * own) : own)
  }

  let open = [CIRCLE_PIECE, LEADER_PIECE]
  for (const piece of movable.toSorted((a, b) => promise(b) - promise(a))) {
    let best = { worth: pyramid.worth, receiver: ASIDE }
    for (const receiver of pieces[piece]!.receivers ?? open.slice(0, GLANCE)) {
      const isBetter =
        pyramid.hang(piece, receiver) &&
        (pyramid.worth > best.worth || (best.receiver === ASIDE && pieces[piece]!.receivers))
      if (isBetter) best = { worth: pyramid.worth, receiver }
      pyramid.takeBack()
    }
    pyramid.hang(piece, best.receiver)
    pyramid.settle()
    if (best.receiver !== ASIDE) open = [...open, piece].filter((receiver) => pyramid.hasSlot(receiver))
  }
  return pyramid
}

function moved(pyramid: Pyramid, piece: number, receiver: number): boolean {
  pyramid.lift(piece)
  return pyramid.hang(piece, receiver)
}

/** Two pieces change receivers, each with his givers. */
function swapped(pyramid: Pyramid, a: number, b: number): boolean {
  const [aboveA, aboveB] = [pyramid.receivers[a]!, pyramid.receivers[b]!]
  if (aboveA === aboveB) return false
  pyramid.lift(a)
  pyramid.lift(b)
  return pyramid.hang(a, aboveB) && pyramid.hang(b, aboveA)
}

/** Two pieces change places, and each takes over as many of the other's givers as he can. */
function exchanged(pyramid: Pyramid, a: number, b: number): boolean {
  if (a === b) return false
  const other = (piece: number) => (piece === a ? b : piece === b ? a : piece)
  const affected = [...new Set([a, b, ...pyramid.givers[a]!, ...pyramid.givers[b]!])]
  const before = affected.map((piece) => pyramid.receivers[piece]!)
  for (const piece of affected) pyramid.lift(piece)
  affected.forEach(
    (piece, i) => pyramid.hang(other(piece), other(before[i]!)) || pyramid.hang(other(piece), before[i]!),
  )
  return true
}

/** A relay takes a piece's place, and the piece gives to him. */
function inserted(pyramid: Pyramid, relay: number, piece: number): boolean {
  const above = pyramid.receivers[piece]!
  if (relay === piece || above === ASIDE) return false
  pyramid.lift(piece)
  return moved(pyramid, relay, above) && pyramid.hang(piece, relay)
}
