import * as z from 'zod'
import * as field from '../../base/fields'

/** Points on a map are in thousandths of its width, so they hold when its scale or its image changes. */
export const MAP_WIDTH = 1000

const lineFields = field.fields({ id: field.id, name: field.name.optional(), from: field.point, to: field.point })

/** A nexus, by the ids of its two lines, so that what is said of it follows them when they move. */
const crossing = z.tuple([field.id, field.id], 'must be a pair of line ids')

export const leyMapSchema = field.record({
  widthMiles: field.decimal(0.1, 100_000).default(24),
  image: field.imageHash.optional(),
  lines: field.listOf(lineFields, 200).default([]),
  superNexuses: field.listOf(crossing).default([]),
  nexusNames: field.listOf(field.fields({ lines: crossing, name: field.name })).default([]),
})

export type LeyMap = z.output<typeof leyMapSchema>
export type LeyLine = z.output<typeof lineFields>
