// L1 on a drawn map: where the nexuses are, and how far a point is from them and from the lines.
import type { Point } from '../campaign/records/fields'
import { MAP_WIDTH, type LeyLine, type LeyMap } from '../campaign/records/ley-map'
import type { Place } from '../campaign/records/place'
import type { Rules } from '../rules/rules'
import { boostAt, REACH_FEET } from './boost'
import { FEET_PER_MILE } from './zone'

/** L1: a line is half a mile wide. */
const HALF_WIDTH_FEET = FEET_PER_MILE / 4

/** From the middle to the edge. A nexus is taken as a disc (ruling). */
export const radiusFeetOf = (kind: 'line' | 'nexus', rules: Rules): number =>
  kind === 'line' ? HALF_WIDTH_FEET : rules.nexusRadiusFeet

export interface Nexus {
  at: Point
  lines: [string, string]
  isSuper: boolean
}

export const feetPerUnit = ({ widthMiles }: LeyMap): number => (widthMiles * FEET_PER_MILE) / MAP_WIDTH

export const isSamePair = ([a, b]: readonly string[], other: readonly string[]): boolean =>
  other.includes(a!) && other.includes(b!)

export function nexusesOn({ lines, superNexuses }: LeyMap): Nexus[] {
  return lines.flatMap((line, i) =>
    lines.slice(0, i).flatMap((other): Nexus[] => {
      const at = crossingOf(line, other)
      const pair: Nexus['lines'] = [other.id, line.id]
      return at ? [{ at, lines: pair, isSuper: superNexuses.some((marked) => isSamePair(pair, marked)) }] : []
    }),
  )
}

/** A line that ends on another meets it, whatever rounding has done to the end. */
const TOUCHING = 1e-6

function crossingOf({ from: [x, y], to }: LeyLine, other: LeyLine): Point | undefined {
  const [dx, dy] = [to[0] - x, to[1] - y]
  const [ex, ey] = [other.to[0] - other.from[0], other.to[1] - other.from[1]]
  const [gapX, gapY] = [other.from[0] - x, other.from[1] - y]
  // Parallel lines divide by zero here, and so fail the test below.
  const along = (gapX * ey - gapY * ex) / (dx * ey - dy * ex)
  const alongOther = (gapX * dy - gapY * dx) / (dx * ey - dy * ex)
  const isWithin = (share: number) => share >= -TOUCHING && share <= 1 + TOUCHING
  return isWithin(along) && isWithin(alongOther) ? [x + along * dx, y + along * dy] : undefined
}

export function nearestOn({ from: [x, y], to }: LeyLine, point: Point): Point {
  const [dx, dy] = [to[0] - x, to[1] - y]
  const along = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy) || 0
  const share = Math.max(0, Math.min(1, along))
  return [x + share * dx, y + share * dy]
}

export const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])

export const nearestOf = (points: Point[], to: Point): Point | undefined =>
  points.reduce<Point | undefined>(
    (best, point) => (best && apart(best, to) <= apart(point, to) ? best : point),
    undefined,
  )

/** The nearest point of each kind, where the map has one. */
export function landmarksNear(map: LeyMap, point: Point) {
  const nexuses = nexusesOn(map)
  return {
    line: nearestOf(
      map.lines.map((line) => nearestOn(line, point)),
      point,
    ),
    nexus: nearestOf(
      nexuses.map(({ at }) => at),
      point,
    ),
    superNexus: nearestOf(
      nexuses.flatMap(({ at, isSuper }) => (isSuper ? [at] : [])),
      point,
    ),
  }
}

/** In whole feet from the edges. */
export function placeOn(map: LeyMap, point: Point, rules: Rules): Place {
  const { line, nexus, superNexus } = landmarksNear(map, point)
  const feetTo = (centre: Point | undefined, kind: Zone['around']) =>
    centre && Math.max(0, Math.round(apart(centre, point) * feetPerUnit(map) - radiusFeetOf(kind, rules)))
  return {
    lineFeet: feetTo(line, 'line'),
    nexusFeet: feetTo(nexus, 'nexus'),
    superNexus: feetTo(superNexus, 'nexus') === 0,
  }
}

/** All that lies within so many feet of the edge of a line or a nexus. */
export interface Zone {
  around: 'line' | 'nexus'
  feet: number
  /** Of a spell's range. */
  boost: number
}

/** L2, L3: the weakest first. */
export function zonesUnder(rules: Rules): Zone[] {
  const zone = (around: Zone['around'], feet: number): Zone => {
    const place = { [around === 'line' ? 'lineFeet' : 'nexusFeet']: feet, superNexus: false }
    return { around, feet, boost: boostAt(place, {}, rules).range }
  }
  const near =
    rules.leyBoost === 'classic'
      ? [zone('line', REACH_FEET.classicLine), zone('nexus', REACH_FEET.classicNexus)]
      : [zone('line', REACH_FEET.d20Line)]
  return [...near, zone('line', 0), zone('nexus', 0)]
}
