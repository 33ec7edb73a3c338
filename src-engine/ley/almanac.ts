// The pages of the almanac: a year and a day, with what each sky in them is worth at a nexus.
import type { Id } from '../base/fields'
import type { Place } from '../campaign/records/place'
import type { Sky } from '../rules/sky-events'
import { total, type Total } from '../rules/total'
import { classicDraw, nexusYield } from './draw'
import { riftChance } from './rift'
import type { Rules } from '../rules/rules'
import { dayNumber } from '../sky/dates'
import type { Heavens } from '../sky/heavens'
import { clipped, holds, type Instant, type Period } from '../base/instant'
import { occasionsOf, rareEventsIn } from '../sky/occasions'
import { eachEclipseOnce } from '../sky/sightings'
import { windowsIn } from '../sky/sky-over'
import { eventsIn } from '../sky/spans'
import { nameOf, stretchesOf } from '../sky/stretches'
import { daylightIn } from '../sky/sun'
import { earliestFirst, type SkyWindow } from '../sky/window'

export interface PageOrder {
  heavens: Heavens
  /** The nexus or super-nexus at which each sky is valued. */
  place: Place
  rules: Rules
  period: Period
}

export interface Worth {
  /** L6: P.P.E. a point. Under the classic draw, L4: P.P.E. a round. */
  yield: Total
  riftChance: Total
}

export const worthOf = (sky: Sky, place: Place, rules: Rules): Worth => ({
  yield: total('ppe', rules.leyDraw === 'd20' ? nexusYield(place, sky, rules) : classicDraw(place, sky, 1, rules)),
  riftChance: riftChance(place, sky, rules),
})

/** One row of a page. */
interface Entry extends Period, Worth {
  name: string
  sky: Sky
  omen?: Id
}

export interface YearEntry extends Entry {
  /** The day numbers on which it is marked, the first and the last. */
  days: [number, number]
  /** When it is worth the most, which is the worth given. */
  richest: Instant
}

/** The seasons, the eclipses and the GM's own events, apart from times of day. */
export function yearPage({ heavens, place, rules, period }: PageOrder): YearEntry[] {
  const events = earliestFirst(eachEclipseOnce(rareEventsIn(heavens, period)))
  return occasionsOf(events, heavens, period, 0).map(({ window: { name, sky, omen, from, to }, stretches }) => {
    // One that counts as nothing takes no credit for an eclipse that falls during it.
    const [richest] = (eventsIn(sky).length > 0 ? stretches : [{ from, sky }])
      .map((stretch) => ({ richest: stretch.from, ...worthOf(stretch.sky, place, rules) }))
      .toSorted((a, b) => b.yield.value - a.yield.value || b.riftChance.value - a.riftChance.value)
    // A solar day spills a little over the clock's midnight, but belongs to one date.
    const [first, last] = sky.season && !omen ? [(from + to) / 2, (from + to) / 2] : [from, to - 1]
    const days: YearEntry['days'] = [dayNumber(first, heavens.reckoning), dayNumber(last, heavens.reckoning)]
    return { name, sky, omen, from, to, days, ...richest! }
  })
}

export interface DayPage {
  /** Each sky that is not an ordinary one, and the GM's events that count as nothing. In order. */
  entries: Entry[]
  ordinary: Worth
  /** Absent on another world. */
  sun?: { daylight: Period[]; peaks: Pick<SkyWindow, 'name' | 'peak'>[] }
}

export function dayPage({ heavens, place, rules, period }: PageOrder): DayPage {
  const windows = windowsIn(heavens, period)
  const ordinary = worthOf({}, place, rules)
  const skies = stretchesOf(windows, period)
    .filter(({ sky }) => eventsIn(sky).length > 0)
    .map((stretch): Entry => ({ ...stretch, name: nameOf(stretch, windows), ...worthOf(stretch.sky, place, rules) }))
  const marks = windows
    .filter(({ sky }) => eventsIn(sky).length === 0)
    .map(({ peak, ...window }): Entry => ({ ...clipped(window, period), ...ordinary }))

  const peaks = eachEclipseOnce(windows)
    .filter(({ omen, peak }) => !omen && holds(period, peak))
    .toSorted((a, b) => a.peak - b.peak)
  return {
    entries: [...skies, ...marks].toSorted((a, b) => a.from - b.from),
    ordinary,
    sun: heavens.isReal ? { daylight: daylightIn(heavens.location, period), peaks } : undefined,
  }
}
