// W7: what an area holds.
import type { Point } from '../base/fields'
import type { Room } from '../campaign/records/site'
import { apart, nearestOn } from '../base/geometry'

export interface Area {
  centre: Point
  radiusFeet: number
  /** Walls do not stop it, unless the GM confines it to a room. */
  room: Room | undefined
}

/** An edge counts as inside, and floats must not decide otherwise. */
const SLACK_FEET = 1e-6

export const holds = ({ centre, radiusFeet, room }: Area, at: Point): boolean =>
  apart(centre, at) <= radiusFeet + SLACK_FEET && (!room || isInRoom(room, at))

/** A wall is part of its room, since that is where the door stands. */
export function isInRoom({ outline }: Room, at: Point): boolean {
  const [x, y] = at
  let isInside = false
  for (const [i, from] of outline.entries()) {
    const to = outline.at(i - 1)!
    if (feetFromWall(at, from, to) <= SLACK_FEET) return true
    const spansRow = from[1] > y !== to[1] > y
    if (spansRow && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) isInside = !isInside
  }
  return isInside
}

export const feetFromWall = (at: Point, from: Point, to: Point): number => apart(at, nearestOn({ from, to }, at))
