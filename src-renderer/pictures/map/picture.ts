// All that the ley map's canvas shows, and what is under the pointer there.
import type { Point } from '#engine/base/fields'
import { MAP_WIDTH, type LeyLine, type LeyMap } from '#engine/campaign/records/ley-map'
import { apart, nearestOf, nearestOn } from '#engine/base/geometry'
import type { Nexus } from '#engine/ley/map'
import type { Rules } from '#engine/rules/rules'
import type { Bounds, Spot } from '../../canvas/geometry'

const BLANK_HEIGHT = 600

export interface MapPicture {
  map: LeyMap
  image: HTMLImageElement | undefined
  nexuses: Nexus[]
  selected: LeyLine | undefined
  /** Until the ritual is pinned, its pin waits near the top. */
  pin: { at: Point; isPlaced: boolean; label: string }
  rules: Rules
}

export const spotOf = ([x, y]: Point): Spot => ({ x, y })
export const pointOf = ({ x, y }: Spot): Point => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]

export const sheetOf = (image: HTMLImageElement | undefined): Bounds => ({
  left: 0,
  top: 0,
  right: MAP_WIDTH,
  bottom: image ? (MAP_WIDTH * image.naturalHeight) / image.naturalWidth : BLANK_HEIGHT,
})

export type MapPart =
  | { kind: 'pin' }
  | { kind: 'end'; line: LeyLine; end: 'from' | 'to' }
  | { kind: 'nexus'; nexus: Nexus }
  | { kind: 'line'; line: LeyLine }

/** `reach` is how near counts, in the map's units. */
export function partAt({ map, nexuses, pin }: MapPicture, point: Point, reach: number): MapPart | undefined {
  const isNear = (other: Point) => apart(point, other) <= reach
  // The pin's head stands above its point.
  if (apart(point, [pin.at[0], pin.at[1] - 1.6 * reach]) <= 1.3 * reach) return { kind: 'pin' }
  for (const line of map.lines) {
    const end = (['from', 'to'] as const).find((each) => isNear(line[each]))
    if (end) return { kind: 'end', line, end }
  }
  const nexus = nexuses.find(({ at }) => isNear(at))
  if (nexus) return { kind: 'nexus', nexus }
  const line = map.lines.find((each) => isNear(nearestOn(each, point)))
  return line && { kind: 'line', line }
}

/** On a wide map a line is thinner than a pixel, so a point near a nexus or a line jumps onto it. */
export function snapped(point: Point, lines: LeyLine[], nexuses: Nexus[], reach: number): Point {
  const choices = [nexuses.map(({ at }) => at), lines.map((line) => nearestOn(line, point))]
  return choices.map((points) => nearestOf(points, point)).find((near) => near && apart(near, point) <= reach) ?? point
}
