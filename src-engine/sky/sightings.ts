import { groupBy } from '../base/group-by'
import { eclipseWindows } from './eclipses'
import type { Coordinates } from './setup'
import { DAY, holds, widened, type Period } from '../base/instant'
import { seasonWindows } from './sun'
import type { SkyWindow } from './window'

/** Each eclipse once, by the most that is seen of it. */
export function eachEclipseOnce(windows: readonly SkyWindow[]): SkyWindow[] {
  const phases = groupBy(windows, (window) => (window.sky.eclipse && !window.omen ? window.peak : window))
  return [...phases.values()].map((all) => all.find(({ sky }) => sky.eclipse === 'total-solar') ?? all[0]!)
}

/** The seasons and eclipses whose peak is in the period, in order. */
export function sightingsIn(place: Coordinates, period: Period): SkyWindow[] {
  const searched = widened(period, DAY)
  return eachEclipseOnce([...seasonWindows(place, searched), ...eclipseWindows(place, searched)])
    .filter(({ peak }) => holds(period, peak))
    .toSorted((a, b) => a.peak - b.peak)
}
