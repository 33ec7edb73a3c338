import type { SkyEvent } from '../rules/sky-events'
import { groupBy } from '../base/group-by'
import { eclipseWindows } from './eclipses'
import type { Coordinates } from './setup'
import { DAY, holds, widened, type Instant, type Period } from '../base/instant'
import { eventsIn } from './spans'
import { seasonWindows } from './sun'
import type { SkyWindow } from './window'

/** A season or an eclipse, with the time for which it counts as that kind. */
export interface Sighting extends Period {
  kind: SkyEvent
  peak: Instant
}

/** Each eclipse once, by the most that is seen of it. */
export function eachEclipseOnce(windows: readonly SkyWindow[]): SkyWindow[] {
  const phases = groupBy(windows, (window) => (window.sky.eclipse && !window.omen ? window.peak : window))
  return [...phases.values()].map((all) => all.find(({ sky }) => sky.eclipse === 'total-solar') ?? all[0]!)
}

/** Those whose peak is in the period, in order. */
export function sightingsIn(place: Coordinates, period: Period): Sighting[] {
  const searched = widened(period, DAY)
  return eachEclipseOnce([...seasonWindows(place, searched), ...eclipseWindows(place, searched)])
    .filter(({ peak }) => holds(period, peak))
    .map(({ sky, peak, from, to }) => ({ kind: eventsIn(sky)[0]!, peak, from, to }))
    .toSorted((a, b) => a.peak - b.peak)
}
