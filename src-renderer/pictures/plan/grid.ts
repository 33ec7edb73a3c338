import type { Point } from '#engine/base/fields'
import { USUAL_SQUARE_FEET } from '#engine/campaign/records/floor'
import { feetIn, type Units } from '#engine/base/units'

export interface Scale {
  pixelsPerFoot: number
  units: Units
  /** The side of a square of the grid, as it is drawn. */
  cellFeet: number
}

const NARROWEST_CELL_PIXELS = 16
const SNAP_PIXELS = 7

/**
 * The side of a grid square, in feet: the floor's own square, or a round number of them if that is too small to see. In
 * metres, a floor with the usual square has a grid of whole metres.
 */
export function cellFeetAt(pixelsPerFoot: number, units: Units, squareFeet: number): number {
  const isInMetres = units !== 'feet' && squareFeet === USUAL_SQUARE_FEET
  const [square, leads] = isInMetres ? [feetIn(1, units), [1, 2, 5, 10]] : [squareFeet, [1, 2, 4, 10]]
  const least = Math.max(1, NARROWEST_CELL_PIXELS / pixelsPerFoot / square)
  const power = 10 ** Math.floor(Math.log10(least))
  return square * power * leads.find((lead) => lead * power >= least)!
}

/** The least move on the plan: a foot, or half a metre. */
export const finestFeet = (units: Units): number => feetIn(units === 'feet' ? 1 : 0.5, units)

/** To a grid line if one is near, and otherwise to the finest step. */
export function snapped(at: Point, { pixelsPerFoot, units, cellFeet: cell }: Scale): Point {
  const fine = finestFeet(units)
  const nearest = (feet: number, step: number) => Math.round(feet / step) * step + 0
  const snap = (feet: number) =>
    nearest(feet, Math.abs(nearest(feet, cell) - feet) * pixelsPerFoot <= SNAP_PIXELS ? cell : fine)
  return [snap(at[0]), snap(at[1])]
}
