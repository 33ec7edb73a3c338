import type * as z from 'zod'
import * as field from './fields'
import { placeFields } from './place'
import { ruleChoiceFields } from './rule-choices'
import { skyFields } from './sky'
import { optional, type Pointer } from './pointers'

export const targetFields = field.fields({
  saveBonus: field.bonus.default(0),
  unseen: field.flag.default(false),
  sealed: field.flag.default(false),
  relativeMph: field.decimal(0, 1_000_000).default(0),
})

export const castingFields = field.fields({
  ...field.identity,
  caster: field.id.optional(),
  spell: field.id.optional(),
  place: placeFields.prefault({}),
  sky: skyFields.prefault({}),
  rules: ruleChoiceFields.default({}),
  target: targetFields.prefault({}),
})

export const castingSchema = castingFields.transform(field.namedAfterId)
export type Casting = z.output<typeof castingSchema>

export const castingPointers = ({ caster, spell }: Casting): Pointer[] => [
  optional('characters', caster, 'caster'),
  optional('spells', spell, 'spell'),
]
