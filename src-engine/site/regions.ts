// The spaces that some lines enclose, found by flooding a fine grid. It serves a map that has walls but no rooms too.
import type { Point } from '../base/fields'
import { apart, extentOf, type Extent, type Segment } from '../base/geometry'

const [LEAST_CELL_FEET, MOST_CELLS_A_SIDE] = [0.5, 800]

/** The region of all that no line encloses. The others are numbered on from it. */
export const OUTSIDE = 1
const [ON_A_LINE, UNFLOODED] = [-1, 0]

export interface Regions {
  cellFeet: number
  /** The one that a point is in or, for a point on a line, those on either side of it. */
  at(point: Point): number[]
  /** In cells. */
  sizeOf(region: number): number
}

/** From one end to the other, no farther apart than this. */
export function pointsAlong({ from, to }: Segment, stepFeet: number): Point[] {
  const steps = Math.max(1, Math.ceil(apart(from, to) / stepFeet))
  return Array.from({ length: steps + 1 }, (_, i) => [
    from[0] + ((to[0] - from[0]) * i) / steps,
    from[1] + ((to[1] - from[1]) * i) / steps,
  ])
}

/** The cells of a grid that are wanted, with those that lie in a row joined into one clockwise rectangle. */
export function stripsOf(
  { left, top, right, bottom }: Extent,
  cellFeet: number,
  isWanted: (middle: Point) => boolean,
): Point[][] {
  const [strips, half] = [[] as Point[][], cellFeet / 2]
  for (let y = top; y <= bottom; y += cellFeet) {
    let start: number | undefined
    for (let x = left; x <= right + cellFeet; x += cellFeet) {
      if (x <= right && isWanted([x, y])) start ??= x - half
      else if (start !== undefined) {
        strips.push([[start, y - half], [x - half, y - half], [x - half, y + half], [start, y + half]]) // prettier-ignore
        start = undefined
      }
    }
  }
  return strips
}

export function regionsOf(lines: Segment[]): Regions {
  if (lines.length === 0) return { cellFeet: LEAST_CELL_FEET, at: () => [OUTSIDE], sizeOf: () => 0 }
  const { left, top, right, bottom } = extentOf(lines.flatMap(({ from, to }) => [from, to]))
  const cellFeet = Math.max(LEAST_CELL_FEET, Math.max(right - left, bottom - top) / MOST_CELLS_A_SIDE)
  // A rim of cells joins up the outside.
  const cellOf = ([x, y]: Point): Point => [Math.round((x - left) / cellFeet) + 1, Math.round((y - top) / cellFeet) + 1]
  const [columns, rows] = cellOf([right, bottom]).map((last) => last + 2) as Point

  const cells = new Int32Array(columns * rows)
  for (const line of lines) {
    for (const [x, y] of pointsAlong(line, cellFeet / 2).map(cellOf)) cells[y * columns + x] = ON_A_LINE
  }
  const sizes = [0]
  for (let i = 0; i < cells.length; i++) if (cells[i] === UNFLOODED) sizes.push(flood(cells, columns, i, sizes.length))

  const regionIn = (x: number, y: number) =>
    x < 0 || y < 0 || x >= columns || y >= rows ? OUTSIDE : cells[y * columns + x]!
  function at(point: Point): number[] {
    const [x, y] = cellOf(point)
    if (regionIn(x, y) !== ON_A_LINE) return [regionIn(x, y)]
    const around = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => regionIn(x + across, y + down)))
    return [...new Set(around)].filter((region) => region !== ON_A_LINE)
  }
  return { cellFeet, at, sizeOf: (region) => sizes[region]! }
}

/** Gives how many cells it filled. Running off one row into the next does no harm, since both ends are the rim. */
function flood(cells: Int32Array, columns: number, start: number, region: number): number {
  const reached = [start]
  const steps = [-1, 1, -columns, columns]
  cells[start] = region
  for (const cell of reached) {
    for (const step of steps) {
      if (cells[cell + step] !== UNFLOODED) continue
      cells[cell + step] = region
      reached.push(cell + step)
    }
  }
  return reached.length
}
