// The best links for a gathering. Pinned links and sacrifices stay as they are, and everyone else pledges in full.
import { leastEnough, sumBy } from '../../base/arithmetic'
import { groupBy } from '../../base/group-by'
import { headsOf } from '../../campaign/campaign'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { gather, peopleIn, type Gathering } from '../gathering'
import type { GatheringSetup } from '../setup'
import { solveByAnnealing, type Effort } from './anneal'
import { candidatesIn, type Candidates } from './candidates'
import { MOST_EXACT_NODES, solveExactly } from './exact'
import { LEADER, needsSlot, ROOT, type Solution } from './search'
import { shortlistOf, type Shortlist } from './shortlist'

/** The most P.P.E., or the fewest people who cover the cost. */
export type Goal = 'most' | 'fewest'

export const THOROUGH: Effort = { moves: 60_000, runs: 3 }
/** For an answer that must keep up with the GM's edits. */
export const HASTY: Effort = { moves: 30_000, runs: 1 }

/**
 * `links` is absent if those that it has are as good as any found, and `isProven` says that none can be better.
 * `availableFrom` says how much of a supply counts toward the cost.
 */
export function bestLinks(
  before: Gathering,
  goal: Goal,
  cost: number,
  effort: Effort,
  availableFrom = (supply: number) => supply,
): { links?: Link[]; isProven: boolean } {
  const { setup } = before
  if (!setup.leader) return { isProven: true }
  const candidates = candidatesIn(before, setup.leader)
  // A link rounds its share of a crowd's odd points down, which the search does not foresee.
  let isProven = candidates.others.every(({ node }) => Number.isInteger(node.own) && Number.isInteger(node.granted))

  function attempt(mostPeople: number, runs: number, enough: number) {
    const search = shortlistOf(candidates, mostPeople)
    const isSmall = search.nodes.length - 2 <= MOST_EXACT_NODES
    isProven &&= isSmall
    const solution = isSmall ? solveExactly(search) : solveByAnnealing(search, { ...effort, runs }, enough)
    const links = linksFor(solution, search, candidates, setup)
    const gathering = gather(setup, links)
    return { links, available: availableFrom(gathering.supply), people: peopleIn(gathering) }
  }

  const most = attempt(Infinity, effort.runs, Infinity)
  const wantsFewest = goal === 'fewest' && most.available >= cost
  let best = most
  if (wantsFewest) {
    leastEnough(0, most.people, (mostPeople) => {
      const tried = mostPeople === most.people ? most : attempt(mostPeople, 1, cost - availableFrom(0))
      if (tried.available >= cost && tried.people <= best.people) best = tried
      return tried.available >= cost
    })
  }

  const [available, people] = [availableFrom(before.supply), peopleIn(before)]
  const isAsGood = wantsFewest ? available >= cost && people <= best.people : available >= best.available
  const isSound = before.links.every(({ link, faults }) => link.pinned || faults.length === 0)
  return isAsGood && (isSound || available > best.available) ? { isProven } : { links: best.links, isProven }
}

function linksFor(
  solution: Solution,
  { nodes, participants }: Shortlist,
  { kept, settled }: Candidates,
  { sources }: GatheringSetup,
): Link[] {
  // Only those whose energy gets to the root are linked, the nearest first.
  const giversTo = groupBy([...solution.keys()], (i) => solution[i]!)
  const reaching = new Set([ROOT])
  for (const receiver of reaching) giversTo.get(receiver)?.forEach((giver) => reaching.add(giver))

  const pinned = new Set(kept.map(({ from }) => from))
  const moved = [...reaching].filter((i) => i > LEADER && (needsSlot(nodes[i]!) || !pinned.has(nodes[i]!.source)))
  const parts = [
    ...participants.map(({ node, heads }) => ({ from: node.source, to: RITUAL, heads })),
    ...moved.map((i) => ({ from: nodes[i]!.source, to: nodes[solution[i]!]!.source, heads: 1 })),
  ]
  const found = [...groupBy(parts, ({ from, to }) => JSON.stringify([from, to])).values()].map((like): Link => {
    const [{ from, to }, count] = [like[0]!, sumBy(like, ({ heads }) => heads)]
    return { from, to, sacrifice: false, ...(count < headsOf(sources.get(from)!) && { count }) }
  })
  const reached = new Set([...reaching].map((i) => nodes[i]!.source))
  return [...kept, ...found, ...settled.filter(({ to }) => reached.has(to))]
}
