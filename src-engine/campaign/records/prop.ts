import type * as z from 'zod'
import * as field from '../../base/fields'

export const propSchema = field.record({
  ppe: field.ppe.default(0),
  /** A portrait. */
  image: field.imageHash.optional(),
  notes: field.notes,
})
export type Prop = z.output<typeof propSchema>
