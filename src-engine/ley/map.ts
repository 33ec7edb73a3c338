// L1 on a drawn map: where the nexuses are, and how far a point is from them and from the lines.
import type { Point } from '../base/fields'
import { MAP_WIDTH, type LeyMap } from '../campaign/records/ley-map'
import type { Place } from '../campaign/records/place'
import { FEET_PER_MILE } from '../base/units'
import { apart, crossingOf, nearestOf, nearestOn } from '../base/geometry'
import type { Rules } from '../rules/rules'
import { boostAt, REACH_FEET } from './boost'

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

/** The same whichever line comes first. */
export const pairKey = (lines: readonly string[]): string => JSON.stringify(lines.toSorted())

export function nexusesOn({ lines, superNexuses }: LeyMap): Nexus[] {
  const marked = new Set(superNexuses.map(pairKey))
  return lines.flatMap((line, i) =>
    lines.slice(0, i).flatMap((other): Nexus[] => {
      const at = crossingOf(line, other)
      const pair: Nexus['lines'] = [other.id, line.id]
      return at ? [{ at, lines: pair, isSuper: marked.has(pairKey(pair)) }] : []
    }),
  )
}

/** The nearest point of each kind, where the map has one. */
export function landmarksNear(map: LeyMap, point: Point) {
  const nexuses = nexusesOn(map)
  const onLines = map.lines.map((line) => nearestOn(line, point))
  const all = nexuses.map(({ at }) => at)
  const marked = nexuses.filter(({ isSuper }) => isSuper).map(({ at }) => at)
  return { line: nearestOf(onLines, point), nexus: nearestOf(all, point), superNexus: nearestOf(marked, point) }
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
