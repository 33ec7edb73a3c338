// For more nodes than can be solved exactly: a greedy start, then simulated annealing.
import { sumBy } from '../../base/arithmetic'
import { happens, seeded } from '../../dice/random'
import { passedOn } from '../limits'
import { Pyramid } from './pyramid'
import { ASIDE, LEADER, ROOT, type Search, type Solution } from './search'

/** Moves to try in each run. A count, not a time, so that the same ritual always gets the same answer. */
export type Effort = { moves: number; runs: number }

/** How many receivers the greedy start tries for each node. */
const RECEIVERS_TRIED = 24

/** It may stop once the supply is `enough`. */
export function solveByAnnealing(search: Search, { moves, runs }: Effort, enough: number): Solution {
  const { nodes } = search
  const random = seeded(1)
  const pick = (options: readonly number[]) => options[(random.next() >>> 0) % options.length]!
  const movable = nodes.map((_, i) => i).slice(LEADER + 1)
  const keyholders = new Set(nodes.flatMap(({ receivers }) => receivers ?? []))
  const receivers = nodes.flatMap(({ slots }, i) => (slots > 0 || keyholders.has(i) ? i : []))
  const relays = receivers.filter((i) => i > LEADER)

  const goal = Math.min(enough, ceilingOf(search))
  const hottest = (0.25 * sumBy(movable, (i) => nodes[i]!.own)) / movable.length + 1
  const cooling = (hottest * 4) ** (-1 / moves)

  function tryAMove(pyramid: Pyramid): boolean {
    const node = pick(movable)
    const kind = random.next() & 7
    if (kind < 2) return moved(pyramid, node, kind === 0 || random.next() & 3 ? pick(receivers) : ASIDE)
    if (kind < 5 || relays.length === 0) return swapped(pyramid, node, pick(movable))
    return kind < 7
      ? exchanged(pyramid, pick(relays), kind === 5 ? pick(relays) : node)
      : inserted(pyramid, pick(relays), node)
  }

  const pyramid = greedyStart(search, movable)
  let best = { supply: pyramid.supply, solution: pyramid.receivers.slice() }
  // With many nodes there are too few moves for each to recover from a hot start, so the search only climbs.
  const heatShare = Math.min(1, moves / (movable.length * 1000)) ** 2
  for (let run = 0; run < runs; run++) {
    let heat = hottest * heatShare
    for (let move = 0; move < moves && best.supply < goal; move++, heat *= cooling) {
      const before = pyramid.supply
      const isKept =
        tryAMove(pyramid) && (pyramid.supply >= before || happens(Math.exp((pyramid.supply - before) / heat), random))
      if (isKept) pyramid.settle()
      else pyramid.takeBack()
      if (pyramid.supply > best.supply) best = { supply: pyramid.supply, solution: pyramid.receivers.slice() }
    }
  }
  return best.solution
}

/** No tree is worth more than every node together, nor, without places in the circle, more than the leader's room. */
function ceilingOf({ nodes }: Search): number {
  const granted = sumBy(nodes, (node) => (node.sharesPatron ? node.granted : 0))
  const everything = sumBy(nodes, ({ own, room }) => passedOn(own, room))
  const [circle, leader] = [nodes[ROOT]!, nodes[LEADER]!]
  const isAllThroughLeader =
    circle.slots === 0 && nodes.slice(LEADER + 1).every(({ receivers }) => !receivers?.includes(ROOT))
  return granted + (isAllThroughLeader ? circle.own + passedOn(everything - circle.own, leader.room) : everything)
}

/** The most promising nodes first, each where it adds most. */
function greedyStart(search: Search, movable: number[]): Pyramid {
  const { nodes } = search
  const pyramid = new Pyramid(search)
  const promise = (i: number) => {
    const { own, room, slots, granted } = nodes[i]!
    return granted + (slots > 0 ? passedOn(2 * own, room) : own)
  }

  let open = [ROOT, LEADER]
  for (const node of movable.toSorted((a, b) => promise(b) - promise(a))) {
    let best = { supply: pyramid.supply, receiver: ASIDE }
    for (const receiver of nodes[node]!.receivers ?? open.slice(0, RECEIVERS_TRIED)) {
      const isBetter =
        pyramid.hang(node, receiver) &&
        (pyramid.supply > best.supply || (best.receiver === ASIDE && nodes[node]!.receivers))
      if (isBetter) best = { supply: pyramid.supply, receiver }
      pyramid.takeBack()
    }
    pyramid.hang(node, best.receiver)
    pyramid.settle()
    if (best.receiver !== ASIDE) open = [...open, node].filter((receiver) => pyramid.hasSlot(receiver))
  }
  return pyramid
}

function moved(pyramid: Pyramid, node: number, receiver: number): boolean {
  pyramid.lift(node)
  return pyramid.hang(node, receiver)
}

/** Two nodes change receivers, each with his givers. */
function swapped(pyramid: Pyramid, a: number, b: number): boolean {
  const [aboveA, aboveB] = [pyramid.receivers[a]!, pyramid.receivers[b]!]
  if (aboveA === aboveB) return false
  pyramid.lift(a)
  pyramid.lift(b)
  return pyramid.hang(a, aboveB) && pyramid.hang(b, aboveA)
}

/** Two nodes change places, and each takes over as many of the other's givers as he can. */
function exchanged(pyramid: Pyramid, a: number, b: number): boolean {
  if (a === b) return false
  const other = (node: number) => (node === a ? b : node === b ? a : node)
  const affected = [...new Set([a, b, ...pyramid.givers[a]!, ...pyramid.givers[b]!])]
  const before = affected.map((node) => pyramid.receivers[node]!)
  for (const node of affected) pyramid.lift(node)
  affected.forEach((node, i) => pyramid.hang(other(node), other(before[i]!)) || pyramid.hang(other(node), before[i]!))
  return true
}

/** A relay takes a node's place, and the node gives to him. */
function inserted(pyramid: Pyramid, relay: number, node: number): boolean {
  const above = pyramid.receivers[node]!
  if (relay === node || above === ASIDE) return false
  pyramid.lift(node)
  return moved(pyramid, relay, above) && pyramid.hang(node, relay)
}
