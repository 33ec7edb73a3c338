// The links that reach the ritual, as a tree of streams, and the one function that pours energy through such a tree.
import type { Source } from '../../campaign/campaign'
import type { Id } from '../../base/fields'
import { RITUAL } from '../../campaign/records/ritual'
import { groupBy } from '../../base/group-by'
import { sharePatron } from '../../people/pool'
import { setsLeadersPledge, type Admission } from './admission'
import { giftOf, livingIn, type Gift, type Terms } from './offer'
import type { RitualSetup } from '../setup'

/** The `into` of a stream that flows straight into the ritual. */
export const CIRCLE = -1

/** All that pouring needs to know of a stream. */
export interface Course {
  id: Id
  /** The index of the stream that it feeds, which is always listed before it. */
  into: number
  /** G6: the most that it can pass on. */
  room: number
  /** G7: passes outside every room. */
  granted: number
  /** R8: the index of the threat that is aimed at just these heads of a crowd. */
  threat?: number
}

/** What a threat removes: a source by its id, or by the threat's own index the heads that it is aimed at. */
export type Quarry = Id | number

export interface Stream extends Course, Gift {
  source: Source
  /** Absent for the leader, who needs no link. */
  admission: Admission | undefined
  terms: Terms
  heads: number
  /** Whether he, and every receiver from him to the leader, has the leader's patron. */
  isInPatronsLine: boolean
}

export function streamsOf(setup: RitualSetup, admissions: Admission[]): Stream[] {
  const { leader, rules } = setup
  const feeding = groupBy(
    admissions.filter((admission) => admission.giving > 0 && !setsLeadersPledge(admission, setup)),
    ({ link }) => link.to,
  )

  const streams: Stream[] = []
  function open(source: Source, terms: Terms, heads: number, into: number, admission?: Admission) {
    const living = livingIn(source, terms)
    const { offer, own, room, granted: held } = giftOf(source, terms, heads, rules)
    const isInPatronsLine =
      living && leader ? sharePatron(living, leader) && (streams[into]?.isInPatronsLine ?? true) : false
    const granted = isInPatronsLine ? held : 0
    streams.push({
      id: source.record.id,
      into,
      room,
      granted,
      source,
      admission,
      terms,
      heads,
      offer,
      own,
      isInPatronsLine,
    })
  }

  function openAllFeeding(id: Id, into: number) {
    for (const each of feeding.get(id) ?? []) open(each.source, each.link, each.giving, into, each)
  }

  if (leader) {
    const pledge = admissions.find((admission) => setsLeadersPledge(admission, setup))?.link.pledge
    open({ list: 'characters', record: leader }, { pledge, sacrifice: false }, 1, CIRCLE)
  }
  openAllFeeding(RITUAL, CIRCLE)
  // The list grows as it is walked, so a pyramid of any depth needs no recursion.
  for (let i = 0; i < streams.length; i++) openAllFeeding(streams[i]!.id, i)
  return streams
}

export interface Poured {
  /** R4: all that reaches the ritual. */
  supply: number
  /** For each stream, what it passes on of its own and its feeders' ordinary P.P.E. */
  passed: number[]
  /** For each stream, the granted P.P.E. that goes along it. */
  granted: number[]
}

const NOBODY: ReadonlySet<Quarry> = new Set()

/** G6, G7, and R6 for those removed: nothing comes from them, nor through them. */
export function pour(courses: readonly Course[], own: readonly number[], removed = NOBODY): Poured {
  const passed = own.slice()
  const granted = courses.map((course) => course.granted)
  let supply = 0
  for (let i = courses.length - 1; i >= 0; i--) {
    const { id, into, room, threat } = courses[i]!
    if (removed.has(id) || (threat !== undefined && removed.has(threat))) passed[i] = granted[i] = 0
    passed[i] = Math.min(room, passed[i]!)
    if (into === CIRCLE) {
      supply += passed[i]! + granted[i]!
    } else {
      passed[into]! += passed[i]!
      granted[into]! += granted[i]!
    }
  }
  return { supply, passed, granted }
}

export const averagesOf = (streams: readonly Stream[]): number[] => streams.map(({ own }) => own)

export const pourOnAverage = (streams: readonly Stream[]): Poured => pour(streams, averagesOf(streams))
