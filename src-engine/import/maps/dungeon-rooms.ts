// The shapes of a dungeon that is made of rectangles, in squares.
import type { Point } from '../../base/fields'

export interface Rectangle {
  x: number
  y: number
  w: number
  h: number
  rotunda?: boolean | null
}

/** A corridor or a doorway. */
export const isNarrow = ({ w, h }: Rectangle): boolean => Math.min(w, h) <= 1

export const contains = ({ x, y, w, h }: Rectangle, [across, down]: Point): boolean =>
  across >= x && across < x + w && down >= y && down < y + h

/** Along a side. Corners that meet are no way through. */
function adjoins(a: Rectangle, b: Rectangle): boolean {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y)
  return across >= 0 && down >= 0 && across + down > 0
}

export function reachedFrom(starts: Rectangle[], all: Rectangle[]): Set<Rectangle> {
  const reached = new Set(starts)
  for (const here of reached) for (const other of all) if (adjoins(here, other)) reached.add(other)
  return reached
}

/** Those that lie end to end become one: first across, then down. */
export const joinedInRuns = (rects: Rectangle[]): Rectangle[] =>
  joinedAcross(joinedAcross(rects).map(turned)).map(turned)

const turned = ({ x, y, w, h }: Rectangle): Rectangle => ({ x: y, y: x, w: h, h: w })

function joinedAcross(rects: Rectangle[]): Rectangle[] {
  const runs: Rectangle[] = []
  for (const { x, y, w, h } of rects.toSorted((a, b) => a.y - b.y || a.h - b.h || a.x - b.x)) {
    const last = runs.at(-1)
    if (last?.y === y && last.h === h && last.x + last.w === x) last.w += w
    else runs.push({ x, y, w, h })
  }
  return runs
}

const CORNERS_IN_A_QUARTER = 7

export function outlineOf(rect: Rectangle): Point[] {
  const { x, y, w, h, rotunda } = rect
  if (rotunda && w === h && !isNarrow(rect)) return roundOutline([x + w / 2, y + h / 2], w / 2)
  return [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ]
}

/** It is flat for one square in the middle of each side, where a passage may join it. */
function roundOutline([x, y]: Point, halfWidth: number): Point[] {
  const [radius, halfFlat] = [Math.hypot(halfWidth, 0.5), Math.atan2(0.5, halfWidth)]
  const step = (Math.PI / 2 - 2 * halfFlat) / (CORNERS_IN_A_QUARTER - 1)
  return Array.from({ length: 4 * CORNERS_IN_A_QUARTER }, (_, i): Point => {
    const angle = (Math.floor(i / CORNERS_IN_A_QUARTER) * Math.PI) / 2 + halfFlat + (i % CORNERS_IN_A_QUARTER) * step
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
  })
}
