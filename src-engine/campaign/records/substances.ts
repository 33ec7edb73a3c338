import type * as z from 'zod'
import { ACTIONS, MODIFIERS } from '../../rules/ward-symbols'
import * as field from '../../base/fields'

/** An effect has its substance in its own record, and a name is always in silver (W9). */
const FIXED_SYMBOLS = [...ACTIONS, 'number', ...MODIFIERS] as const
export type FixedSymbol = (typeof FIXED_SYMBOLS)[number]

const substance = field.name.optional()

/** W12, W8: what the GM has recorded that each action, number and modifier is drawn in. */
export const substanceFields = field.fields(
  Object.fromEntries(FIXED_SYMBOLS.map((word) => [word, substance])) as Record<FixedSymbol, typeof substance>,
)

export type Substances = z.output<typeof substanceFields>
