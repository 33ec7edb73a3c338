import type { Effect } from '../campaign/records/effect'
import { ACTIONS, MODIFIERS, type WardSymbol } from '../rules/ward-symbols'

/** W1: the symbols under their titles and in a phrase's order, with these effects and numbers. */
export function symbolGroups(effects: Effect[], numbers: (number | string)[]) {
  const ofKind = (kind: Effect['kind']) =>
    effects.filter((effect) => effect.kind === kind).map(({ id }): WardSymbol => ({ part: 'effect', word: id }))
  return {
    Actions: ACTIONS.map((word) => ({ part: 'action', word }) as const),
    Conditions: ofKind('active'),
    Classes: ofKind('class'),
    Colors: ofKind('color'),
    Numbers: numbers.map((number) => ({ part: 'number', word: String(number) }) as const),
    Modifiers: MODIFIERS.map((word) => ({ part: 'modifier', word }) as const),
  }
}
