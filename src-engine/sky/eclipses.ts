// L8: eclipses, as they are seen from one place.
import * as astronomy from 'astronomy-engine'
import { Body, type AstroTime, type Observer } from 'astronomy-engine'
import type { Coordinates } from './setup'
import { instantAt, observerAt, timesUp } from './horizon'
import { DAY, holds, MINUTE, overlap, SECOND, widened, type Instant, type Period } from '../base/instant'
import { windowOf, type SkyWindow } from './window'

/** Degrees from the Sun, and the most from the ecliptic at which it can bring a solar or an umbral lunar eclipse. */
const NEW_MOON = { phase: 0, mostLatitude: 1.65 }
const FULL_MOON = { phase: 180, mostLatitude: 1.15 }

/** No eclipse reaches further than this from its new or full moon. */
const REACH_DAYS = 0.2

/** An average Moon: the first new one of 2000, its month, and its angle from the node then and after each month. */
const MEAN = { epoch: Date.UTC(2000, 0, 6, 14, 20), month: 29.530588861 * DAY, node: 160.7108, nodeStep: 390.67050284 }

/** Until the year 9999 the true Moon keeps within these of the average one, with room to spare. */
const SLACK = { days: 4, nodeDegrees: 36 }

/** The new or full moons whose eclipse, if they bring one, could touch the period. Most need no search to rule out. */
function moonsNearNode({ phase, mostLatitude }: typeof NEW_MOON, period: Period): AstroTime[] {
  const { from, to } = widened(period, SLACK.days * DAY)
  const monthsTo = (instant: Instant) => (instant - MEAN.epoch) / MEAN.month
  const moons: AstroTime[] = []
  for (let month = Math.ceil(monthsTo(from) - phase / 360) + phase / 360; month < monthsTo(to); month++) {
    const fromNode = Math.asin(Math.sin((MEAN.node + month * MEAN.nodeStep) * astronomy.DEG2RAD)) * astronomy.RAD2DEG
    if (Math.abs(fromNode) > SLACK.nodeDegrees) continue
    const earliest = new Date(MEAN.epoch + month * MEAN.month - SLACK.days * DAY)
    const moon = astronomy.SearchMoonPhase(phase, earliest, 2 * SLACK.days)!
    const isNear = holds(widened(period, 2 * REACH_DAYS * DAY), instantAt(moon))
    if (isNear && Math.abs(astronomy.EclipticGeoMoon(moon).lat) < mostLatitude) moons.push(moon)
  }
  return moons
}

/** The umbral phase, with the Moon up. */
function lunarEclipse(fullMoon: AstroTime, observer: Observer): SkyWindow[] {
  const eclipse = astronomy.SearchLunarEclipse(fullMoon.AddDays(-1))
  const peak = instantAt(eclipse.peak)
  const half = Math.round((eclipse.sd_partial * MINUTE) / SECOND) * SECOND
  if (half === 0) return []
  return timesUp(Body.Moon, observer, { from: peak - half, to: peak + half }).map((up) => windowOf('lunar', peak, up))
}

const RADIUS_KM = { sun: 695_700, moon: 1737.4 }

/** The discs of the Sun and Moon as the observer sees them: their radii, and how far apart their centres are. */
function discs(time: AstroTime, observer: Observer) {
  const sun = astronomy.Equator(Body.Sun, time, observer, false, true)
  const moon = astronomy.Equator(Body.Moon, time, observer, false, true)
  const degrees = (km: number, au: number) => Math.asin(km / (au * astronomy.KM_PER_AU)) * astronomy.RAD2DEG
  const apart = astronomy.AngleBetween(sun.vec, moon.vec)
  return { sun: degrees(RADIUS_KM.sun, sun.dist), moon: degrees(RADIUS_KM.moon, moon.dist), apart }
}

/**
 * Partial from first to last contact and total during totality, with the Sun up. `SearchLocalSolarEclipse` will not
 * serve: it passes over an eclipse that begins and ends in the dark, though a short polar day may show its middle.
 */
function solarEclipse(newMoon: AstroTime, observer: Observer): SkyWindow[] {
  const seen = (time: AstroTime) => discs(time, observer)
  const slope = (time: AstroTime) => seen(time.AddDays(1e-4)).apart ** 2 - seen(time.AddDays(-1e-4)).apart ** 2
  const peak = astronomy.Search(slope, newMoon.AddDays(-REACH_DAYS), newMoon.AddDays(REACH_DAYS))
  if (!peak) return []

  function phase(event: 'partial-solar' | 'total-solar', peak: AstroTime, days: number): SkyWindow[] {
    const depth = (time: AstroTime) => {
      const { sun, moon, apart } = seen(time)
      return (event === 'total-solar' ? moon - sun : moon + sun) - apart
    }
    if (depth(peak) <= 0) return []
    const from = astronomy.Search(depth, peak.AddDays(-days), peak) ?? peak
    const to = astronomy.Search((time) => -depth(time), peak, peak.AddDays(days)) ?? peak
    const period = { from: instantAt(from), to: instantAt(to) }
    return timesUp(Body.Sun, observer, period).map((up) => windowOf(event, instantAt(peak), up))
  }
  return [...phase('partial-solar', peak, REACH_DAYS), ...phase('total-solar', peak, 0.01)]
}

/** Those that touch the period. A total solar eclipse has two windows: totality, and the partial phase around it. */
export function eclipseWindows(place: Coordinates, period: Period): SkyWindow[] {
  const observer = observerAt(place)
  return [
    ...moonsNearNode(FULL_MOON, period).flatMap((moon) => lunarEclipse(moon, observer)),
    ...moonsNearNode(NEW_MOON, period).flatMap((moon) => solarEclipse(moon, observer)),
  ].filter((window) => window.from < window.to && overlap(window, period))
}

/** Where a total solar eclipse is greatest, and its totality there. */
export interface Totality extends Coordinates, Period {
  peak: Instant
}

/** Every total solar eclipse in the period, wherever on Earth it falls. */
export function totalitiesIn(period: Period): Totality[] {
  return moonsNearNode(NEW_MOON, period).flatMap((moon) => {
    const { peak, latitude, longitude } = astronomy.SearchGlobalSolarEclipse(moon.AddDays(-1))
    if (latitude === undefined || longitude === undefined || peak.ut > moon.ut + 1) return []
    const place = { lat: Number(latitude.toFixed(2)), lon: Number(longitude.toFixed(2)) }
    return solarEclipse(moon, observerAt(place))
      .filter((window) => window.sky.eclipse === 'total-solar' && overlap(window, period))
      .map(({ from, to, peak }) => ({ ...place, from, to, peak }))
  })
}
