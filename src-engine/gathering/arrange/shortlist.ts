// A crowd of thousands must not become thousands of nodes. Most heads are sure of their fate before any search.
import { clamped, sumBy } from '../../base/arithmetic'
import { passedOn } from '../limits'
import { settleOn, type Candidates, type LikeHeads } from './candidates'
import { LEADER, ROOT, type Search, type SearchNode } from './search'

export interface Shortlist extends Search {
  /** The heads that are participants in some best arrangement, and so are no part of the search. */
  participants: LikeHeads[]
}

const worthOf = ({ node }: LikeHeads): number => passedOn(node.own, node.room)
const headsIn = (groups: LikeHeads[]): number => sumBy(groups, ({ heads }) => heads)
const slotsOf = (receivers: SearchNode[]): number => sumBy(receivers, ({ slots }) => slots)

/** The first so many heads, and the rest. */
function split(groups: LikeHeads[], count: number): [LikeHeads[], LikeHeads[]] {
  const parts: [LikeHeads[], LikeHeads[]] = [[], []]
  for (const { node, heads } of groups) {
    const taken = clamped(count, 0, heads)
    if (taken > 0) parts[0].push({ node, heads: taken })
    if (taken < heads) parts[1].push({ node, heads: heads - taken })
    count -= taken
  }
  return parts
}

/**
 * Of two plain heads, the richer never does worse, and does best in the circle, where no room limits him. So the richest
 * take the places that no mage or patron's follower could want, and those beyond every slot and place stand aside.
 */
export function shortlistOf({ nodes, others }: Candidates, mostPeople: number): Shortlist {
  const [root, mages] = [{ ...nodes[ROOT]! }, nodes.slice(LEADER)]
  let people = Math.max(0, mostPeople - root.people - nodes[LEADER]!.people)
  const ranked = others.toSorted((a, b) => worthOf(b) - worthOf(a))
  const followers = ranked.filter(({ node }) => node.granted > 0)
  const plain = ranked.filter((group) => group.node.granted === 0 && worthOf(group) > 0)
  const plainWho = (isWilling: boolean) => plain.filter(({ node }) => node.isWilling === isWilling)

  const [forced] = split(plainWho(false), Math.min(people, slotsOf(mages.filter(({ takesByForce }) => takesByForce))))
  const rivals = headsIn(followers) + sumBy(mages.slice(1), (mage) => mage.people)
  const [participants, undecided] = split(plainWho(true), Math.min(root.slots, people - headsIn(forced)) - rivals)
  for (const { node, heads } of participants) settleOn(root, node, heads)
  root.slots -= headsIn(participants)
  people -= headsIn(participants)

  const vacancies = Math.min(people, root.slots + slotsOf(mages))
  const rest = [
    ...followers.flatMap((group) => split([group], vacancies)[0]),
    ...split(undecided, vacancies)[0],
    ...forced,
  ]
  const heads = rest.flatMap(({ node, heads: length }) => Array.from({ length }, () => node))
  return { nodes: [root, ...mages, ...heads], mostPeople: people, participants }
}
