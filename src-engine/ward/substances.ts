import type { FixedSymbol, Substances } from '../campaign/records/substances'
import type { Effects } from './effects'
import type { WardSymbol } from '../rules/ward-symbols'

/** W12, W9: what a symbol is drawn in. Absent until the GM records it. */
export function substanceOf({ part, word }: WardSymbol, effects: Effects, substances: Substances): string | undefined {
  switch (part) {
    case 'action':
    case 'modifier':
      return substances[word satisfies FixedSymbol]
    case 'number':
      return substances.number
    case 'effect':
      return effects.get(word)?.substance || undefined
    case 'except':
    case 'only':
      return 'silver'
    case 'unknown':
      return undefined
  }
}
