// What a label must keep clear of.
import { clamped } from '#engine/base/arithmetic'
import { boundsOf, distance, type Bounds, type Spot } from '../../canvas/geometry'

/** A line with a thickness, or with both ends in one place a disc. */
export interface Obstacle {
  from: Spot
  to: Spot
  radius: number
  bounds: Bounds
}

export const obstacle = (from: Spot, radius: number, to = from): Obstacle => ({
  from,
  to,
  radius,
  bounds: boundsOf([from, to], { x: radius, y: radius }),
})

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

export function touches(box: Bounds, { from, to, radius, bounds }: Obstacle): boolean {
  if (!overlap(box, bounds)) return false
  const { left, top, right, bottom } = box
  if (from === to) return distance(from, { x: clamped(from.x, left, right), y: clamped(from.y, top, bottom) }) < radius

  // Their bounds overlap, so only the line's own direction can still part them.
  const across = { x: to.y - from.y, y: from.x - to.x }
  const apart = across.x * ((left + right) / 2 - from.x) + across.y * ((top + bottom) / 2 - from.y)
  const halfSpan = (Math.abs(across.x) * (right - left) + Math.abs(across.y) * (bottom - top)) / 2
  return Math.abs(apart) <= halfSpan + radius * distance(from, to)
}
