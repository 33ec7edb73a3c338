import { headsOf } from '../../campaign/campaign'
import type { Id } from '../../base/fields'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { availableIn, leastEnough, peopleIn } from '../balance'
import { planRitual, type Plan } from '../plan'
import { revised, type Revision } from '../revision'
import type { RitualSetup } from '../setup'
import { linkedHeads } from '../links/stands'
import { luckIn, type Luck } from '../verdict/luck'
import { solveByAnnealing, type Effort } from './anneal'
import { castOf, type Cast } from './cast'
import { MOST_EXACT_PIECES, solveExactly } from './exact'
import { ASIDE, CIRCLE_PIECE, needsSlot, LEADER_PIECE, type Solution } from './puzzle'
import { shortlistOf, type Shortlist } from './shortlist'

/** The most P.P.E., or the fewest people who cover the cost. */
export type Goal = 'most' | 'fewest'

interface Standing {
  available: number
  /** Living, and apart from the leader. */
  people: number
  luck: Luck
}

export interface Arrangement {
  /** Absent if the links that the ritual has are as good as any found. */
  revision: Revision | undefined
  before: Standing
  after: Standing
  cost: number
  /** Whether no arrangement can be better. */
  isProven: boolean
}

export const THOROUGH = { moves: 60_000, runs: 3 }
/** For an answer that must keep up with the GM's edits. */
export const HASTY = { moves: 30_000, runs: 1 }

interface Attempt extends Standing {
  revision: Revision
  isProven: boolean
}

const standingOf = (plan: Plan): Standing => ({
  available: availableIn(plan),
  people: peopleIn(plan),
  luck: luckIn(plan),
})

/** Relinks everyone on the scene with full pledges. Pinned links and sacrifices stay as they are. */
export function arrange(setup: RitualSetup, goal: Goal, effort = THOROUGH): Arrangement {
  const plan = planRitual(setup)
  const [before, cost] = [standingOf(plan), plan.cost.value]
  if (!setup.leader) return { revision: undefined, before, after: before, cost, isProven: true }
  const cast = castOf(setup, setup.leader)

  // A link rounds its share of a crowd's odd points down, which the search does not foresee.
  const isWhole = cast.groups.every(({ piece }) => Number.isInteger(piece.own) && Number.isInteger(piece.granted))

  function attempt(headLimit: number, search: Effort): Attempt {
    const shortlist = shortlistOf(cast, headLimit)
    const isSmall = shortlist.puzzle.pieces.length - 2 <= MOST_EXACT_PIECES
    const solution = isSmall ? solveExactly(shortlist.puzzle) : solveByAnnealing(shortlist.puzzle, search)
    const revision = revisionFor(setup, cast, shortlist, solution)
    return { revision, isProven: isSmall && isWhole, ...standingOf(planRitual(revised(setup, revision))) }
  }

  const most = attempt(Infinity, { ...effort, enough: Infinity })
  let best = most
  let { isProven } = most
  if (goal === 'fewest' && most.available >= cost) {
    const enough = cost - plan.runs[0]!.ley.amount
    leastEnough(0, most.people, (headLimit) => {
      const tried = headLimit === most.people ? most : attempt(headLimit, { ...effort, runs: 1, enough })
      isProven &&= tried.isProven
      if (tried.available >= cost && tried.people <= best.people) best = tried
      return tried.available >= cost
    })
  }

  const isSound = plan.admissions.every(({ link, problems }) => link.pinned || problems.length === 0)
  const isAsGood =
    goal === 'fewest' && best.available >= cost
      ? before.available >= cost && before.people <= best.people
      : before.available >= best.available
  if (isAsGood && (isSound || before.available > best.available))
    return { revision: undefined, before, after: before, cost, isProven }
  const { revision, available, people, luck } = best
  return { revision, before, after: { available, people, luck }, cost, isProven }
}

function revisionFor(
  setup: RitualSetup,
  cast: Cast,
  { puzzle: { pieces }, inCircle }: Shortlist,
  solution: Solution,
): Revision {
  const reaches = reachingPieces(solution)
  const reached = new Set(pieces.flatMap(({ source }, i) => (reaches.has(i) ? source : [])))
  const pinned = new Set(cast.kept.map(({ from }) => from))

  const counts = new Map<string, { from: Id; to: Id; count: number }>()
  function add(from: Id, to: Id, heads: number) {
    const key = JSON.stringify([from, to])
    counts.set(key, { from, to, count: (counts.get(key)?.count ?? 0) + heads })
  }
  for (const { piece, heads } of inCircle) add(piece.source, RITUAL, heads)
  for (const i of reaches) {
    const piece = pieces[i]!
    if (i > LEADER_PIECE && (needsSlot(piece) || !pinned.has(piece.source)))
      add(piece.source, pieces[solution[i]!]!.source, 1)
  }

  const found = [...counts.values()].map(({ count, ...ends }): Link => {
    return { ...ends, sacrifice: false, ...(count < headsOf(setup.sources.get(ends.from)!) ? { count } : {}) }
  })
  const links = [...cast.kept, ...found, ...cast.settled.filter(({ to }) => reached.has(to))]
  const linked = linkedHeads(revised(setup, { ritual: { links } }))
  const present = [...setup.sources].flatMap(([id, source]) =>
    id !== setup.leader?.id && (linked.get(id) ?? 0) < headsOf(source) ? id : [],
  )
  return { ritual: { links, present, spots: [] } }
}

/** Those whose energy gets to the circle, nearest first. */
function reachingPieces(solution: Solution): Set<number> {
  const givers = Array.from(solution, (): number[] => [])
  solution.forEach((receiver, giver) => receiver !== ASIDE && givers[receiver]!.push(giver))
  const reaching = new Set([CIRCLE_PIECE])
  for (const receiver of reaching) givers[receiver]!.forEach((giver) => reaching.add(giver))
  return reaching
}
