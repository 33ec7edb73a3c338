// What the files of maps are made of. They hold much that is of no use here, so an unknown field is passed over.
import * as z from 'zod'
import * as field from '../../base/fields'

export const someFields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.object(shape, 'must be a set of fields in { }')

/** Some tools write null for an empty list. */
export const anyNumberOf = <Item extends z.ZodType>(item: Item) =>
  field
    .listOf(item)
    .nullish()
    .transform((items) => items ?? [])

const MOST_SQUARES = 5000

export const squares = field.decimal(-MOST_SQUARES, MOST_SQUARES)
export const length = squares.positive('must be more than 0')
export const squarePoint = someFields({ x: squares, y: squares })
export type SquarePoint = z.output<typeof squarePoint>

/** To a hundredth, and never -0, which a file cannot hold. */
export const rounded = (value: number): number => Math.round(value * 100) / 100 + 0

export const degreesOf = (across: number, down: number): number => rounded((Math.atan2(down, across) * 180) / Math.PI)
