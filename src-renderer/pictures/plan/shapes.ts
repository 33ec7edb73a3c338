// Plane geometry for the plan.
import type { Point } from '#engine/base/fields'
import type { Room } from '#engine/campaign/records/floor'
import type { Area } from '#engine/site/area'
import type { Spot } from '../../canvas/geometry'

const CIRCLE_SIDES = 96

export const spotOf = ([x, y]: Point, pixelsPerFoot: number): Spot => ({ x: x * pixelsPerFoot, y: y * pixelsPerFoot })

/** The part of one of its rooms that a confined area reaches: the room, cut by each side of the circle in turn. */
export function confinedOutline({ centre: [x, y], radiusFeet }: Area, room: Room): Point[] {
  let outline = room.outline
  for (let side = 0; side < CIRCLE_SIDES; side++) {
    const angle = (2 * Math.PI * side) / CIRCLE_SIDES
    const beyond = (at: Point) => (at[0] - x) * Math.cos(angle) + (at[1] - y) * Math.sin(angle) - radiusFeet
    const corners = outline
    outline = corners.flatMap((to, i): Point[] => {
      const from = corners.at(i - 1)!
      const share = beyond(from) / (beyond(from) - beyond(to))
      const crossing: Point = [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]
      return [...(beyond(from) > 0 !== beyond(to) > 0 ? [crossing] : []), ...(beyond(to) > 0 ? [] : [to])]
    })
  }
  return outline
}

/** Points that an area's whole extent lies among. */
export function extentOf(area: Area): Point[] {
  if (area.rooms.length > 0) return area.rooms.flatMap((room) => confinedOutline(area, room))
  const { centre, radiusFeet } = area
  return [-radiusFeet, radiusFeet].map((reach) => [centre[0] + reach, centre[1] + reach])
}

export const rectangle = ([left, top]: Point, [right, bottom]: Point): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]
