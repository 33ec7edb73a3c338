// How the heroes stop a ritual, on average dice.
import { sumBy } from '../../base/arithmetic'
import { availableFrom, leastEnough, supplyOf } from '../balance'
import { lengthOf, type Length } from '../length'
import type { Plan, Run } from '../plan'
import { CIRCLE, pourOnAverage } from '../links/streams'
import { playOut, type Hazard } from '../threats'

/** So many heads from one link. */
export interface Strike {
  link: number
  heads: number
}

export interface Sabotage {
  /** The fewest people, the leader apart, without whom it fails. Absent if he can cast it without any of them. */
  fewest?: { strikes: Strike[]; heads: number; supply: number }
  /** One for each length that the ritual may have. */
  lengths: (Length & {
    /** The last round after which removing those people still makes it fail. */
    lastRound: number | undefined
    /** How many interruptions it survives at the worst moment; Infinity if they cost it nothing that it needs. */
    interruptions: number
  })[]
}

/** Like heads, and what each takes with him. */
interface Mark extends Strike {
  ordinary: number
  granted: number
}

const MOST_INTERRUPTIONS = 1000

/** Absent for a ritual that cannot be cast anyway. */
export function sabotageOf(plan: Plan): Sabotage | undefined {
  const supply = supplyOf(plan)
  if (!plan.isAllowed || availableFrom(supply, plan.runs[0]!) < plan.cost.value) return undefined

  const fails = (run: Run, hazards: Hazard[], supplies: number[]) =>
    playOut(run, hazards, supplies).gathered + run.ley.amount < plan.cost.value
  const fewest = fewestRemovals(plan, (left) => fails(plan.runs[0]!, [], [left]))

  const lengths = plan.runs.map((run) => {
    const { rounds } = run
    const losing = (round: number): Hazard[] => [
      { round, chance: 1, kind: 'lose', id: '', count: Infinity, quarry: '' },
    ]
    // Rounding makes the total wobble by a point from round to round, so no round can be skipped.
    const lastRound =
      fewest &&
      Array.from({ length: rounds }, (_, round) => round).findLast((round) =>
        fails(run, losing(round), [supply, fewest.supply]),
      )

    const lastMoment: Hazard = { round: rounds - 1, chance: 1, kind: 'interrupt', seconds: 0 }
    const fatal = leastEnough(1, MOST_INTERRUPTIONS, (count) =>
      fails(run, Array<Hazard>(count).fill(lastMoment), [supply]),
    )
    return { ...lengthOf(run), lastRound, interruptions: (fatal ?? Infinity) - 1 }
  })
  return { fewest, lengths }
}

/**
 * Removing a mage removes his whole pyramid for one head, so only participants and the leader's own donors are worth
 * removing. Participants simply add up. The leader passes on the lesser of his room and what he is offered, and each of
 * those two is cut fastest by its own order of donors; so trying both orders, to every depth, finds the fewest.
 */
function fewestRemovals(plan: Plan, isFatal: (supply: number) => boolean): Sabotage['fewest'] {
  const { streams } = plan
  const { supply, passed, granted } = pourOnAverage(streams)
  const marksFeeding = (into: number): Mark[] =>
    streams.flatMap(({ admission, heads, into: receiver }, i) => {
      if (!admission || admission.role === 'object' || receiver !== into) return []
      return { link: admission.index, heads, ordinary: passed[i]! / heads, granted: granted[i]! / heads }
    })
  const richestFirst = (marks: Mark[], worth: (mark: Mark) => number) =>
    ranking(marks.toSorted((a, b) => worth(b) - worth(a)))
  const inAll = ({ ordinary, granted: gift }: Mark) => ordinary + gift

  const participants = richestFirst(marksFeeding(CIRCLE), inAll)
  const offered = streams[0]!.own + sumBy(streams, ({ into }, i) => (into === 0 ? passed[i]! : 0))

  let best: { heads: number; supply: number; strikes: () => Strike[] } | undefined
  for (const donors of [inAll, (mark: Mark) => mark.granted].map((worth) => richestFirst(marksFeeding(0), worth))) {
    for (let fromDonors = 0; fromDonors <= Math.min(donors.heads, best?.heads ?? Infinity); fromDonors++) {
      const lost = donors.top(fromDonors)
      const rest = supply - lost.granted - passed[0]! + Math.min(passed[0]!, offered - lost.ordinary)
      const left = (heads: number) => rest - inAll(participants.top(heads))
      const fromCircle = leastEnough(0, participants.heads, (heads) => isFatal(left(heads)))
      if (fromCircle === undefined) continue

      const strikes = () => [...participants.strikes(fromCircle), ...donors.strikes(fromDonors)]
      const found = { heads: fromDonors + fromCircle, supply: left(fromCircle), strikes }
      if (!best || found.heads < best.heads || (found.heads === best.heads && found.supply < best.supply)) best = found
    }
  }
  return best && { ...best, strikes: best.strikes() }
}

/** Marks in an order, with running sums, so that the worth of the first so many heads is quick to find. */
function ranking(marks: Mark[]) {
  const before: Mark[] = [{ link: -1, heads: 0, ordinary: 0, granted: 0 }]
  const plus = (sum: Mark, mark: Mark, heads: number): Mark => {
    return {
      ...sum,
      heads: sum.heads + heads,
      ordinary: sum.ordinary + heads * mark.ordinary,
      granted: sum.granted + heads * mark.granted,
    }
  }
  for (const mark of marks) before.push(plus(before.at(-1)!, mark, mark.heads))

  return {
    heads: before.at(-1)!.heads,
    top(heads: number): Mark {
      const i = leastEnough(0, marks.length - 1, (index) => before[index + 1]!.heads >= heads)
      return i === undefined ? before[0]! : plus(before[i]!, marks[i]!, heads - before[i]!.heads)
    },
    strikes: (heads: number): Strike[] =>
      marks
        .map(({ link, heads: all }, i) => ({ link, heads: Math.min(all, heads - before[i]!.heads) }))
        .filter((strike) => strike.heads > 0),
  }
}
