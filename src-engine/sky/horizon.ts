// What astronomy-engine needs to be asked about the horizon, in our own instants.
import { Equator, Horizon, Observer, SearchRiseSet, type AstroTime, type Body } from 'astronomy-engine'
import type { Coordinates } from './setup'
import { DAY, SECOND, type Instant, type Period } from '../base/instant'

export const observerAt = ({ lat, lon }: Coordinates): Observer => new Observer(lat, lon, 0)

/** To the second, which is as fine as a record holds a time. */
export const instantAt = ({ date }: AstroTime): Instant => Math.round(date.getTime() / SECOND) * SECOND

export const RISING = 1
export const SETTING = -1

/** Every time that the body rises, or sets, in the period. Near the poles there may be none for months. */
export function crossings(body: Body, observer: Observer, direction: 1 | -1, { from, to }: Period): Instant[] {
  const found: Instant[] = []
  for (let start = from; start < to;) {
    const time = SearchRiseSet(body, observer, direction, new Date(start), (to - start) / DAY)
    if (!time) break
    found.push(instantAt(time))
    start = instantAt(time) + 2 * SECOND
  }
  return found
}

/** Where the centre of the Sun or Moon is as it rises: its own radius and the air's refraction below the horizon. */
const RISING_DEGREES = -50 / 60

function isUp(body: Body, observer: Observer, instant: Instant): boolean {
  const date = new Date(instant)
  const { ra, dec } = Equator(body, date, observer, true, true)
  return Horizon(date, observer, ra, dec).altitude > RISING_DEGREES
}

/** The parts of the period for which the body is above the horizon. */
export function timesUp(body: Body, observer: Observer, period: Period): Period[] {
  const rises = crossings(body, observer, RISING, period)
  const sets = crossings(body, observer, SETTING, period)
  const beginsUp =
    rises.length + sets.length > 0 ? (sets[0] ?? Infinity) < (rises[0] ?? Infinity) : isUp(body, observer, period.from)
  return (beginsUp ? [period.from, ...rises] : rises).map((from, i) => ({ from, to: sets[i] ?? period.to }))
}
