// Where on Earth a latitude and longitude are, in words.
import landmarks from '#resources/landmarks.json'
import { numberIn } from '../base/numbers'
import { Refusal } from '../base/refusal'
import { FEET_PER_MILE, KILOMETRES_PER_MILE, type InUnits } from '../base/units'
import { distanceText, quoted } from '../base/words'
import type { Coordinates } from './setup'

export const LANDMARKS: readonly (Coordinates & { name: string })[] = landmarks

const EARTH_RADIUS_MILES = 3958.8
const RADIANS = Math.PI / 180
const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW']

/** The great circle from one place to another. */
function route(from: Coordinates, to: Coordinates): { miles: number; heading: string } {
  const [a, b, across] = [from.lat * RADIANS, to.lat * RADIANS, (to.lon - from.lon) * RADIANS]
  const east = Math.cos(b) * Math.sin(across)
  const north = Math.cos(a) * Math.sin(b) - Math.sin(a) * Math.cos(b) * Math.cos(across)
  const up = Math.sin(a) * Math.sin(b) + Math.cos(a) * Math.cos(b) * Math.cos(across)
  return {
    miles: Math.atan2(Math.hypot(east, north), up) * EARTH_RADIUS_MILES,
    heading: COMPASS.at(Math.round(Math.atan2(east, north) / (45 * RADIANS)))!,
  }
}

/** "1,230 miles SW", to the nearest ten miles or kilometres. */
export function routeText(from: Coordinates, to: Coordinates, rules: InUnits): string {
  const { miles, heading } = route(from, to)
  const step = rules.units === 'feet' ? 10 : 10 / KILOMETRES_PER_MILE
  return `${distanceText(Math.max(1, Math.round(miles / step)) * step * FEET_PER_MILE, rules)} ${heading}`
}

/** "1,230 miles SW of Cape Town" */
export function fromLandmarkText(place: Coordinates, rules: InUnits): string {
  const nearest = LANDMARKS.reduce((best, each) => (route(each, place).miles < route(best, place).miles ? each : best))
  return `${routeText(nearest, place, rules)} of ${nearest.name}`
}

const ANGLE = /^([nsew])?\s*([-+−]?[\d.,]+)\s*°?\s*(?:([\d.,]+)\s*['’′]\s*(?:([\d.,]+)\s*["”″])?)?\s*([nsew])?$/

/** Reads "-90.06", "90.06° W" or "90°3′36″W". The two letters are the positive direction and the negative. */
export function readDegrees(text: string, letters: 'ns' | 'ew'): number {
  const [, before, whole = '', minutes = '0', seconds = '0', after] = ANGLE.exec(text.trim().toLowerCase()) ?? []
  const letter = before ?? after
  const isNegative = /^[-−]/.test(whole)
  const size = Math.abs(numberIn(whole, 'small')) + numberIn(minutes, 'small') / 60 + numberIn(seconds, 'small') / 3600
  if (Number.isNaN(size) || (letter && (isNegative || !letters.includes(letter)))) {
    throw new Refusal(`${quoted(text)} is not in degrees, such as -38.5 or 38.5 ${letters[1]!.toUpperCase()}.`)
  }
  return Number(((isNegative || letter === letters[1] ? -1 : 1) * size).toFixed(6))
}
