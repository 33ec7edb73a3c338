import type { Point } from '#engine/base/fields'
import { feetIn, inUnits, type Units } from '#engine/base/units'

const NARROWEST_CELL_PIXELS = 16
const SNAP_PIXELS = 7

/** The side of a grid square, in feet: a round number of feet or metres that is wide enough to see. */
export function cellFeetAt(pixelsPerFoot: number, units: Units): number {
  const least = Math.max(units === 'feet' ? 5 : 1, inUnits(NARROWEST_CELL_PIXELS / pixelsPerFoot, units))
  const power = 10 ** Math.floor(Math.log10(least))
  return feetIn(
    [1, 2, 5, 10].map((lead) => lead * power).find((length) => length >= least)!,
    units,
  )
}

/** The least move on the plan: a foot, or half a metre. */
export const finestFeet = (units: Units): number => feetIn(units === 'feet' ? 1 : 0.5, units)

/** To a grid line if one is near, and otherwise to the finest step. */
export function snapped(at: Point, pixelsPerFoot: number, units: Units): Point {
  const [cell, fine] = [cellFeetAt(pixelsPerFoot, units), finestFeet(units)]
  const nearest = (feet: number, step: number) => Math.round(feet / step) * step + 0
  const snap = (feet: number) =>
    nearest(feet, Math.abs(nearest(feet, cell) - feet) * pixelsPerFoot <= SNAP_PIXELS ? cell : fine)
  return [snap(at[0]), snap(at[1])]
}
