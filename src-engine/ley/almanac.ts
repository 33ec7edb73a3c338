// The pages of the almanac: a year and a day, with what each sky in them is worth at a nexus.
import type { Id } from '../base/fields'
import type { Place } from '../campaign/records/place'
import type { Sky } from '../rules/sky-events'
import { total, type Total } from '../rules/total'
import { classicDraw, nexusYield } from './draw'
import { riftChance } from './rift'
import type { Rules } from '../rules/rules'
import { dayNumber } from '../sky/dates'
import type { SkySetup } from '../sky/setup'
import { clipped, holds, type Instant, type Period } from '../base/instant'
import { withSurroundings, rareEventsIn } from '../sky/notable-events'
import { eachEclipseOnce } from '../sky/sightings'
import { windowsIn } from '../sky/sky-over'
import { eventsIn } from '../sky/spans'
import { nameOf, stretchesOf } from '../sky/stretches'
import { daylightIn } from '../sky/sun'
import { earliestFirst, type SkyWindow } from '../sky/window'

export interface PageRequest {
  skySetup: SkySetup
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
interface AlmanacRow extends Period, Worth {
  name: string
  sky: Sky
  omen?: Id
}

export interface YearRow extends AlmanacRow {
  /** The day numbers on which it is marked, the first and the last. */
  days: [number, number]
  /** When it is worth the most, which is the worth given. */
  richest: Instant
}

/** The seasons, the eclipses and the GM's own events, apart from times of day. */
export function yearPage({ skySetup, place, rules, period }: PageRequest): YearRow[] {
  const events = earliestFirst(eachEclipseOnce(rareEventsIn(skySetup, period)))
  return withSurroundings(events, skySetup, period, 0).map(({ window: { name, sky, omen, from, to }, stretches }) => {
    // One that counts as nothing takes no credit for an eclipse that falls during it.
    const [richest] = (eventsIn(sky).length > 0 ? stretches : [{ from, sky }])
      .map((stretch) => ({ richest: stretch.from, ...worthOf(stretch.sky, place, rules) }))
      .toSorted((a, b) => b.yield.value - a.yield.value || b.riftChance.value - a.riftChance.value)
    // A solar day spills a little over the clock's midnight, but belongs to one date.
    const [first, last] = sky.season && !omen ? [(from + to) / 2, (from + to) / 2] : [from, to - 1]
    const days: YearRow['days'] = [dayNumber(first, skySetup.calendar), dayNumber(last, skySetup.calendar)]
    return { name, sky, omen, from, to, days, ...richest! }
  })
}

export interface DayPage {
  /** Each sky that is not an ordinary one, and the GM's events that count as nothing. In order. */
  entries: AlmanacRow[]
  ordinary: Worth
  /** Absent on another world. */
  sun?: { daylight: Period[]; peaks: Pick<SkyWindow, 'name' | 'peak'>[] }
}

export function dayPage({ skySetup, place, rules, period }: PageRequest): DayPage {
  const windows = windowsIn(skySetup, period)
  const ordinary = worthOf({}, place, rules)
  const skies = stretchesOf(windows, period)
    .filter(({ sky }) => eventsIn(sky).length > 0)
    .map((stretch): AlmanacRow => ({
      ...stretch,
      name: nameOf(stretch, windows),
      ...worthOf(stretch.sky, place, rules),
    }))
  const marks = windows
    .filter(({ sky }) => eventsIn(sky).length === 0)
    .map(({ peak, ...window }): AlmanacRow => ({ ...clipped(window, period), ...ordinary }))

  const peaks = eachEclipseOnce(windows)
    .filter(({ omen, peak }) => !omen && holds(period, peak))
    .toSorted((a, b) => a.peak - b.peak)
  return {
    entries: [...skies, ...marks].toSorted((a, b) => a.from - b.from),
    ordinary,
    sun: skySetup.isReal ? { daylight: daylightIn(skySetup.location, period), peaks } : undefined,
  }
}
