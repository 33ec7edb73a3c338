/** Milliseconds since 1970 began, in UTC. The engine counts in these. */
export type Instant = number

/** An instant as a record holds it: in Earth years and UTC, to the second, such as "2395-04-20T10:30:00Z". */
export type Timestamp = string

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** `Date.UTC`, and so astronomy-engine, would take the years 0 to 99 for 1900 to 1999. */
export const EARTH_YEARS = { first: 100, last: 9999 }

/** From its first instant up to, but not including, its last. */
export interface Period {
  from: Instant
  to: Instant
}

/** Every instant that a record can hold. */
export const ALL_TIME: Period = { from: Date.UTC(EARTH_YEARS.first, 0), to: Date.UTC(EARTH_YEARS.last + 1, 0) }

export const instantOf = (timestamp: Timestamp): Instant => Date.parse(timestamp)

export const timestampOf = (instant: Instant): Timestamp =>
  new Date(Math.round(instant / SECOND) * SECOND).toISOString().replace('.000', '')

export const earthYearOf = (instant: Instant): number => new Date(instant).getUTCFullYear()

/** The same day and time so many years on. A leap day that has none becomes 28 February. */
export function yearsAfter(instant: Instant, years: number): Instant {
  const date = new Date(instant)
  const month = date.getUTCMonth()
  date.setUTCFullYear(date.getUTCFullYear() + years)
  if (date.getUTCMonth() !== month) date.setUTCDate(0)
  return date.getTime()
}

/** When the day begins in UTC, or NaN if the calendar has no such day. January is 1. */
export function dayAt(earthYear: number, month: number, day: number): Instant {
  const date = new Date(0)
  date.setUTCFullYear(earthYear, month - 1, day)
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : NaN
}

export const holds = ({ from, to }: Period, instant: Instant): boolean => from <= instant && instant < to

export const overlap = (a: Period, b: Period): boolean => a.from < b.to && b.from < a.to

export const widened = ({ from, to }: Period, by: number): Period => ({ from: from - by, to: to + by })

/** The period, cut down to what lies within the bounds. */
export const clipped = <Cut extends Period>(period: Cut, bounds: Period): Cut => ({
  ...period,
  from: Math.max(period.from, bounds.from),
  to: Math.min(period.to, bounds.to),
})

/** The first and the last whole minute in the period. One too brief to hold any stays as it is. */
export function wholeMinutesOf({ from, to }: Period): Period {
  const [first, last] = [Math.ceil(from / MINUTE) * MINUTE, Math.ceil(to / MINUTE) * MINUTE - MINUTE]
  return first <= last ? { from: first, to: last } : { from, to }
}
