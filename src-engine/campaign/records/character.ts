import * as z from 'zod'
import { parseDice } from '../../dice/notation'
import { messageOf } from '../../explain/refusal'
import * as field from './fields'
import { optional, type Pointer } from './pointers'

export const AGES = ['adult', 'child', 'infant'] as const

const pool = z.union([field.ppe, z.string()], 'must be a whole number or dice, such as "2D6"').check((context) => {
  try {
    if (typeof context.value === 'string') parseDice(context.value)
  } catch (thrown) {
    context.issues.push({ code: 'custom', input: context.value, message: `cannot be read: ${messageOf(thrown)}` })
  }
})

/** A person, or with a `count` a crowd. */
export const characterFields = field.fields({
  ...field.identity,
  trueName: field.name.optional(),
  level: field.level.default(1),
  mage: field.flag.default(false),
  ppe: pool.default('2D6'),
  /** Absent while it follows the pool. */
  current: field.ppe.optional(),
  age: field.oneOf(AGES).default('adult'),
  count: field.whole(1, field.LIMITS.crowd).default(1),
  willing: field.flag.default(true),
  spellStrength: field.whole(0, 100).default(12),
  saveBonus: field.bonus.default(0),
  /** Absent while it follows the level. */
  channel: field.ppe.optional(),
  pe: field.whole(0, 1000).default(10),
  spellcraft: field.bonus.default(0),
  /** Absent for one who knows every spell. */
  knows: field.listOf(field.id).optional(),
  arts: field
    .fields({
      pull: field.flag.default(true),
      ley: field.flag.default(true),
      force: field.flag.default(false),
      store: field.flag.default(false),
    })
    .prefault({}),
  implants: field.fields({ minor: field.whole(0, 100).default(0), major: field.whole(0, 100).default(0) }).prefault({}),
  armor: field
    .fields({ insulating: field.decimal(0, 100).default(0), powered: field.flag.default(false) })
    .prefault({}),
  granted: field.fields({ patron: field.name, ppe: field.ppe.default(0) }).optional(),
  notes: field.notes,
})

export const characterSchema = characterFields.transform(field.namedAfterId)
export type Character = z.output<typeof characterSchema>

export const characterPointers = ({ knows = [] }: Character): Pointer[] =>
  knows.map((id, i) => optional('spells', id, 'knows', i))
