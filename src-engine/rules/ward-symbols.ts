import { folded } from '../base/words'

export const ALARMS = ['silent-alarm', 'sound-alarm', 'trigger-alarm', 'magic-alarm'] as const
export const ACTIONS = ['inflict', 'protection-from', 'protection-by-infliction', ...ALARMS] as const
export const MODIFIERS = ['power', 'area-of-effect', 'permanence'] as const
export const HIGHEST_NUMBER = 99

export type Alarm = (typeof ALARMS)[number]
export type WardAction = (typeof ACTIONS)[number]
export type Modifier = (typeof MODIFIERS)[number]

/** One mark in a phrase, and one tile in the composer. */
export type WardSymbol =
  | { part: 'action'; word: WardAction }
  | { part: 'effect'; word: string }
  | { part: 'number'; word: string }
  | { part: 'modifier'; word: Modifier }
  | { part: 'except' | 'only'; word: string }
  | { part: 'unknown'; word: string }

export type Part = WardSymbol['part']

export const isAlarm = (action: WardAction | undefined): action is Alarm => ALARMS.some((alarm) => alarm === action)

/** T2: the others act as they are empowered (T1). */
export const isSetOffByTouch = (action: WardAction | undefined): boolean =>
  isAlarm(action) || action === 'protection-by-infliction'

/** T5: the alarms that can have a ward attached. */
export const isTrigger = (action: WardAction | undefined): boolean =>
  action === 'trigger-alarm' || action === 'magic-alarm'

export const isName = ({ part }: WardSymbol): boolean => part === 'except' || part === 'only'

/** W9: names match in any case. */
export const isNamed = (names: readonly string[], trueName: string | undefined): boolean =>
  trueName !== undefined && names.some((name) => folded(name) === folded(trueName))

export const PART_ORDER: Part[] = ['action', 'effect', 'unknown', 'number', 'modifier', 'except', 'only']

/** W1's order. Under W6's switch, power written after area-of-effect means something else, and so stays there. */
export function inOrder(symbols: readonly WardSymbol[], powerWidensArea: boolean): WardSymbol[] {
  const modifiers: string[] =
    powerWidensArea && isPowerAfterArea(symbols) ? ['area-of-effect', 'power', 'permanence'] : [...MODIFIERS]
  const rank = ({ part, word }: WardSymbol) =>
    PART_ORDER.indexOf(part) * MODIFIERS.length + (part === 'modifier' ? modifiers.indexOf(word) : 0)
  return symbols.toSorted((a, b) => rank(a) - rank(b))
}

export function isPowerAfterArea(symbols: readonly WardSymbol[]): boolean {
  const at = (modifier: Modifier) => symbols.findIndex(({ part, word }) => part === 'modifier' && word === modifier)
  return at('area-of-effect') >= 0 && at('power') > at('area-of-effect')
}

/** The text that reads back as these symbols. */
export function textOf(symbols: readonly WardSymbol[]): string {
  const words = symbols.map((symbol, i) => {
    if (!isName(symbol)) return symbol.word
    const name = `"${symbol.word.replace(/["“”„«»\\]/g, '\\$&')}"`
    return symbols[i - 1]?.part === symbol.part ? name : `${symbol.part} ${name}`
  })
  return words.join(' ')
}

/** The words under a glyph. */
export function captionOf({ part, word }: WardSymbol, effects: ReadonlyMap<string, { name: string }>): string {
  if (part === 'effect') return effects.get(word)!.name.toLowerCase()
  return part === 'action' || part === 'modifier' ? word.replaceAll('-', ' ') : word
}
