import type * as z from 'zod'
import { canNameEffect } from '../../ward/vocabulary'
import * as field from './fields'

export const EFFECT_KINDS = ['active', 'class', 'color'] as const
export const FEELERS = ['anything', 'creature', 'intelligent', 'mystic'] as const

/** W3: a condition or color. One with a starter effect's id replaces that effect in this campaign. */
export const effectFields = field.fields({
  /** The word as it stands in a phrase. */
  id: field.id
    .regex(/^\p{L}[\p{L}\p{N}]*(-[\p{L}\p{N}]+)*$/u, 'must be words joined by hyphens')
    .toLowerCase()
    .refine(canNameEffect, 'has a word that already means something in a phrase'),
  name: field.name.optional(),
  kind: field.oneOf(EFFECT_KINDS).default('active'),
  feels: field.oneOf(FEELERS).default('creature'),
  /** What befalls the victim, completing "saves at 14 or ...". */
  outcome: field.text(field.LIMITS.name).default(''),
  /** W4: how long an active effect lingers. 0 for an instant one, and absent where the GM has not said. */
  minutesPerLevel: field.decimal(0, 100_000).optional(),
  /** Whether its figures are still our own stand-ins for those in the GM's book. */
  isSample: field.flag.default(false),
  /** W12: what it is drawn in. */
  substance: field.text(field.LIMITS.name).default(''),
})

export const effectSchema = effectFields.transform(field.namedAfterId)
export type Effect = z.output<typeof effectSchema>
