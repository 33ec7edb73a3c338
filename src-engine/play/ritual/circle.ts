// The circle of a ritual under way. Who sits where was fixed as it began; what each one holds is read afresh.
import { headsOf, sourceAt, type Campaign, type Source } from '../../campaign/campaign'
import type { Seat } from '../../campaign/records/scene'
import { figure } from '../../base/words'
import { giftOf } from '../../ritual/links/offer'
import { pour, type Course } from '../../ritual/links/streams'
import type { Rules } from '../../rules/rules'
import { ownReaching } from '../../ritual/links/shares'

export interface Sitter {
  seat: Seat
  index: number
  /** Undefined once its record has been deleted. */
  source: Source | undefined
  /** Those still there, and alive. */
  heads: number
  /** What they offer going by the record, which for dice is the average. */
  onRecord: number
  /** How much of its own, and of its granted P.P.E., reaches the ritual. */
  brings: [number, number]
}

export interface Circle {
  sitters: Sitter[]
  /** R4, R6 */
  supply: number
}

const NO_GIFT = { own: 0, room: Infinity, granted: 0 }

export function circleOf(campaign: Campaign, seats: readonly Seat[], rules: Rules): Circle {
  const seated = seats.map((seat, index) => {
    const source = sourceAt(campaign, seat.source)
    const person = source?.list === 'characters' ? source.record : undefined
    const heads = !source || person?.dead ? 0 : Math.min(seat.heads, headsOf(source))
    const { own: onRecord, room, granted } = source ? giftOf(source, seat, heads, rules) : NO_GIFT
    const course: Course = {
      // Not the record's id, which a crowd may have in several seats.
      id: String(index),
      into: seat.into,
      room,
      granted: seat.isInPatronsLine ? granted : 0,
    }
    return { seat, index, source, heads, onRecord, course }
  })

  const courses = seated.map(({ course }) => course)
  const own = seated.map(({ seat, onRecord }) => seat.rolled ?? onRecord)
  const removed = new Set(seated.flatMap(({ heads, course }) => (heads === 0 ? course.id : [])))
  const reaching = ownReaching(courses, own, removed)
  const outsideEveryRoom = courses.map((course) => ({ ...course, room: Infinity }))
  const granted = ownReaching(
    outsideEveryRoom,
    courses.map((course) => course.granted),
    removed,
  )
  return {
    sitters: seated.map((sitter, i) => ({ ...sitter, brings: [reaching[i]!, granted[i]!] })),
    supply: pour(courses, own, removed).supply,
  }
}

/** R6: the most that a seat can be asked for when the ritual ends, of its own and of its granted P.P.E. */
export const dueFrom = ({ brings, seat: { given } }: Sitter): [number, number] => [
  Math.max(brings[0], given[0]),
  Math.max(brings[1], given[1]),
]

/** G9: a record keeps the average of its dice, so it loses the share of that which the rolled pools have lost. */
export const offRecord = ({ seat, onRecord }: Sitter, amount: number): number =>
  seat.rolled ? Math.round((amount * onRecord) / seat.rolled) : amount

/** "Cultists ×56" */
export function sitterName({ source, seat, heads }: Sitter): string {
  if (!source) return `${seat.source} (deleted)`
  return `${source.record.name}${headsOf(source) > 1 && heads > 0 ? ` ×${figure(heads)}` : ''}`
}
