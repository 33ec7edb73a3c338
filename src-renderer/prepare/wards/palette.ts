import type { Campaign } from '#engine/campaign/campaign'
import type { Effect } from '#engine/campaign/records/effect'
import { rowsOf } from '#engine/campaign/table'
import type { Effects } from '#engine/ward/effects'
import { ACTIONS, captionOf, MODIFIERS, type WardSymbol } from '#engine/rules/ward-symbols'
import { vocabularyOf, wordsIn } from '#engine/rules/ward-vocabulary'
import { search } from '../../ui/search'

export interface Shelf {
  title: string
  symbols: WardSymbol[]
}

const NUMBERS_SHOWN = 8
const NAMES_SHOWN = 24

/** The palette's tiles, in the order of a phrase. A search also finds a symbol by any spelling, such as "AoE" or "42". */
export function shelvesOf(campaign: Campaign, effects: Effects, query: string): Shelf[] {
  const spelled = vocabularyOf(effects).symbols.get(wordsIn(query).join(' '))
  const ofKind = (kind: Effect['kind']) =>
    [...effects.values()]
      .filter((effect) => effect.kind === kind)
      .map(({ id }): WardSymbol => ({ part: 'effect', word: id }))
  const trueNames = new Set(
    rowsOf(campaign.characters).flatMap(({ trueName, count }) => (count === 1 && trueName) || []),
  )

  const shelves: Record<string, WardSymbol[]> = {
    Actions: ACTIONS.map((word) => ({ part: 'action', word })),
    Conditions: ofKind('active'),
    Classes: ofKind('class'),
    Colors: ofKind('color'),
    Numbers:
      spelled?.part === 'number'
        ? [spelled]
        : Array.from({ length: NUMBERS_SHOWN }, (_, i) => ({ part: 'number', word: `${i + 1}` })),
    Modifiers: MODIFIERS.map((word) => ({ part: 'modifier', word })),
    'True names': [...trueNames].map((word) => ({ part: 'except', word })),
  }

  return Object.entries(shelves)
    .map(([title, all]) => {
      const exact = all.filter(({ part, word }) => part === spelled?.part && word === spelled.word)
      const found = [...new Set([...exact, ...search(all, query, (symbol) => captionOf(symbol, effects))])]
      return {
        title,
        hasExact: exact.length > 0,
        symbols: found[0]?.part === 'except' ? found.slice(0, NAMES_SHOWN) : found,
      }
    })
    .filter(({ symbols }) => symbols.length > 0)
    .toSorted((a, b) => Number(b.hasExact) - Number(a.hasExact))
}
