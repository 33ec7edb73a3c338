import type * as z from 'zod'
import * as field from '../../base/fields'

const propFields = field.fields({ ...field.identity, ppe: field.ppe.default(0), notes: field.notes })

export const propSchema = propFields.transform(field.namedAfterId)
export type Prop = z.output<typeof propSchema>
