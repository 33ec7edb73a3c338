import type * as z from 'zod'
import * as field from '../../base/fields'
import { optional, type Pointer } from './pointers'

/** F1 */
export const MATERIALS = ['gem', 'feather-or-hair', 'bone-or-organ'] as const
export type Material = (typeof MATERIALS)[number]

/** A lock with no `by` is a stranger's. */
const lockFields = field.fields({ by: field.id.optional(), dc: field.whole(0, 1000) })

export const fetishSchema = field.record({
  group: field.group,
  material: field.oneOf(MATERIALS).optional(),
  capacity: field.ppe,
  stored: field.ppe.default(0),
  /** These two are absent while they follow the material. */
  fillBonus: field.bonus.optional(),
  lockBonus: field.bonus.optional(),
  locks: field.listOf(lockFields, 100).default([]),
  /** A portrait. */
  image: field.imageHash.optional(),
  notes: field.notes,
})

export type Fetish = z.output<typeof fetishSchema>

export const fetishPointers = ({ locks }: Fetish): Pointer[] =>
  locks.map(({ by }, i) => optional('characters', by, 'locks', i, 'by'))
