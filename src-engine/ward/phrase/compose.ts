// Building a phrase one tile at a time.
import { error, type Problem } from '../../campaign/problem'
import { folded } from '../../base/words'
import { ALARM_TAKES_NO_EFFECT, areaProblem, type Phrase } from './grammar'
import type { WardSetup } from '../setup'
import { inOrder, isAlarm, isName, textOf, type WardSymbol } from '../../rules/ward-symbols'

export const isSameSymbol = (a: WardSymbol, b: WardSymbol): boolean =>
  a.part === b.part && folded(a.word) === folded(b.word)

/** Why this tile cannot go into the phrase, if it cannot. An action, effect or number may replace the one that is there. */
export function objectionTo(symbol: WardSymbol, phrase: Phrase, { bearer }: WardSetup): Problem | undefined {
  if (phrase.symbols.some((other) => isSameSymbol(other, symbol))) return error('W1', 'The phrase already has it.')
  switch (symbol.part) {
    case 'action':
      return isAlarm(symbol.word) && phrase.effect
        ? error('W2', `An alarm takes no effect: remove ${phrase.effect.name.toLowerCase()} first.`)
        : undefined
    case 'effect':
      return isAlarm(phrase.action) ? ALARM_TAKES_NO_EFFECT : undefined
    case 'modifier':
      return symbol.word === 'area-of-effect' ? areaProblem(bearer.kind) : undefined
    case 'except':
    case 'only':
    case 'number':
    case 'unknown':
      return undefined
  }
}

/** The symbols with this one put before `at`, in place of any that it rules out. */
export function placed(symbol: WardSymbol, symbols: readonly WardSymbol[], at = symbols.length): WardSymbol[] {
  const isSole = symbol.part === 'action' || symbol.part === 'effect' || symbol.part === 'number'
  const stays = (other: WardSymbol) => {
    if (isName(symbol) && isName(other)) return folded(other.word) !== folded(symbol.word)
    return isSole ? other.part !== symbol.part : !isSameSymbol(other, symbol)
  }
  return [...symbols.slice(0, at).filter(stays), symbol, ...symbols.slice(at).filter(stays)]
}

export const composed = (symbols: readonly WardSymbol[], { rules }: WardSetup): string =>
  textOf(inOrder(symbols, rules.powerWidensArea))
