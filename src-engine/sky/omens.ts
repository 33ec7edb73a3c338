// L8: when the GM's own events fall.
import type { Omen } from '../campaign/records/calendar'
import { Refusal } from '../base/refusal'
import { figure } from '../base/words'
import { yearsOnTheClock, type LocalCalendar } from './dates'
import { DAY, earthYearOf, instantOf, MINUTE, overlap, SECOND, type Instant, type Period } from '../base/instant'
import type { SkyWindow } from './window'

const MOST_WINDOWS = 200_000

/** Every start that could touch the period. One that repeats does so before its `start` too. */
function startsOf({ start, every }: Omen, length: number, { from, to }: Period, calendar: LocalCalendar): Instant[] {
  const first = instantOf(start)
  const counting = (low: number, high: number) => Array.from({ length: high - low + 1 }, (_, i) => low + i)
  if (every === undefined) return [first]
  if (every === 'year') {
    const years = counting(earthYearOf(from - length) - 1, earthYearOf(to) + 1)
    return years.map((year) => yearsOnTheClock(first, year - earthYearOf(first), calendar))
  }
  const cycle = Math.round((every * DAY) / SECOND) * SECOND
  return counting(Math.ceil((from - length - first) / cycle), Math.floor((to - first) / cycle)).map(
    (n) => first + n * cycle,
  )
}

/** Those that touch the period. */
export function omenWindows(omens: readonly Omen[], period: Period, calendar: LocalCalendar): SkyWindow[] {
  let count = 0
  return omens.flatMap((omen) => {
    const { id, name, sky, minutes } = omen
    const length = Math.round((minutes * MINUTE) / SECOND) * SECOND
    const windows = startsOf(omen, length, period, calendar)
      .map((from): SkyWindow => ({ name, sky, omen: id, from, to: from + length, peak: from + length / 2 }))
      .filter((window) => overlap(window, period))
    count += windows.length
    if (count <= MOST_WINDOWS) return windows
    throw new Refusal(`Your own events happen too often: the limit is ${figure(MOST_WINDOWS)} times in one search.`)
  })
}
