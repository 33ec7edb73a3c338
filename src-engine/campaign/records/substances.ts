import type * as z from 'zod'
import { ACTIONS, MODIFIERS } from '../../rules/ward-symbols'
import * as field from '../../base/fields'

/** An effect has its substance and its power words in its own record, and a name is always in silver (W9). */
const FIXED_SYMBOLS = [...ACTIONS, 'number', ...MODIFIERS] as const
export type FixedSymbol = (typeof FIXED_SYMBOLS)[number]

const words = field.name.optional()

/** A few words from the GM's book for each action and modifier, and for all the numbers. */
export const fixedSymbolFields = field.fields(
  Object.fromEntries(FIXED_SYMBOLS.map((word) => [word, words])) as Record<FixedSymbol, typeof words>,
)

export type FixedSymbolTexts = z.output<typeof fixedSymbolFields>
