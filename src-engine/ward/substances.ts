// What the GM has copied from his book for each symbol. Each is absent until he records it.
import type { FixedSymbol, FixedSymbolTexts } from '../campaign/records/substances'
import { isName, type WardSymbol } from '../rules/ward-symbols'
import type { Effects } from './effects'

function fixedText({ part, word }: WardSymbol, texts: FixedSymbolTexts): string | undefined {
  if (part === 'number') return texts.number
  return part === 'action' || part === 'modifier' ? texts[word satisfies FixedSymbol] : undefined
}

/** W12, W9: what a symbol is drawn in. */
export function substanceOf(symbol: WardSymbol, effects: Effects, substances: FixedSymbolTexts): string | undefined {
  if (isName(symbol)) return 'silver'
  return symbol.part === 'effect' ? effects.get(symbol.word)?.substance || undefined : fixedText(symbol, substances)
}

/** W11: what is spoken to empower it. */
export const powerWordsOf = (symbol: WardSymbol, effects: Effects, words: FixedSymbolTexts): string | undefined =>
  symbol.part === 'effect' ? effects.get(symbol.word)?.powerWords : fixedText(symbol, words)
