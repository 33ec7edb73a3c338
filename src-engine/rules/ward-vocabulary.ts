// Every way to spell each symbol. A spelling is lower-case words with one space between them.
import { distance } from 'fastest-levenshtein'
import { nearest } from '../base/nearest'
import { TENS, UNDER_TWENTY } from '../base/number-words'
import { memoizeByIdentity } from '../base/memoize'
import { HIGHEST_NUMBER, type WardAction, type Modifier, type WardSymbol } from './ward-symbols'

const ACTION_SPELLINGS: Record<WardAction, string[]> = {
  inflict: ['inflicts', 'inflict with'],
  'protection-from': ['protect from', 'protection against', 'prot from'],
  'protection-by-infliction': ['pbi', 'protect by infliction', 'protection by inflict', 'protection by inflicting'],
  'silent-alarm': ['silent', 'alarm silent'],
  'sound-alarm': ['sound', 'alarm sound'],
  'trigger-alarm': ['trigger', 'alarm trigger'],
  'magic-alarm': ['alarm magic', 'magic trigger', 'alarm magic trigger', 'magic trigger alarm'],
}

const MODIFIER_SPELLINGS: Record<Modifier, string[]> = {
  power: [],
  'area-of-effect': ['aoe', 'area', 'area effect', 'area affect', 'area of affect'],
  permanence: [
    'permanent',
    'perminent',
    'permanance',
    'perminence',
    'perminance',
    'permanant',
    'permenant',
    'permenance',
  ],
}

const UNITS = UNDER_TWENTY.slice(1, 10)
const NUMBER_WORDS = [
  ...UNDER_TWENTY.slice(1),
  ...TENS.flatMap((tens) => [tens, ...UNITS.map((unit) => `${tens} ${unit}`)]),
]

/** Spaces, any dash and common punctuation all part words; a full stop does unless it is a decimal point. */
export const wordsIn = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .split(/(?:[\s\p{Pd}−_+,:;/#()]|\.(?!\d))+/u)
    .filter(Boolean)

export interface Vocabulary {
  symbols: Map<string, WardSymbol>
  /** The most words in one spelling. */
  longest: number
}

function spellings(symbol: WardSymbol, ...others: string[]): [string, WardSymbol][] {
  return [symbol.word, ...others].map((spelling) => [wordsIn(spelling).join(' '), symbol])
}

const FIXED = new Map([
  ...Object.entries(ACTION_SPELLINGS).flatMap(([word, more]) =>
    spellings({ part: 'action', word: word as WardAction }, ...more),
  ),
  ...Object.entries(MODIFIER_SPELLINGS).flatMap(([word, more]) =>
    spellings({ part: 'modifier', word: word as Modifier }, ...more),
  ),
  ...NUMBER_WORDS.slice(0, HIGHEST_NUMBER).flatMap((word, i) =>
    spellings({ part: 'number', word: String(i + 1) }, word),
  ),
])

const isReserved = (spelling: string): boolean => FIXED.has(spelling) || /^(\d+|except|only|alarm|and)$/.test(spelling)

/** Whether these words can name an effect. "Rust 2" cannot, or no phrase could say rust with the number 2. */
export function canNameEffect(text: string): boolean {
  const words = wordsIn(text)
  return words.length > 0 && !isReserved(words.join(' ')) && !words.slice(1).some(isReserved)
}

type EffectNames = ReadonlyMap<string, { id: string; name: string }>

export const vocabularyOf = memoizeByIdentity((effects: EffectNames): Vocabulary => {
  const all = [...effects.values()]
  // Later entries win: an effect's id over another's name, and the fixed symbols over both.
  const symbols = new Map([
    ...all.flatMap(({ id, name }) => (canNameEffect(name) ? spellings({ part: 'effect', word: id }, name) : [])),
    ...all.flatMap(({ id }) => spellings({ part: 'effect', word: id })),
    ...FIXED,
  ])
  const longest = [...symbols.keys()].reduce((most, spelling) => Math.max(most, spelling.split(' ').length), 1)
  return { symbols, longest }
})

/** Whether the GM could add an effect by this name: it is allowed, and spells no symbol yet. */
export function isNewEffectName(text: string, effects: EffectNames): boolean {
  const spelling = (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ')
  return /^\p{L}/u.test(text) && canNameEffect(spelling) && !vocabularyOf(effects).symbols.has(spelling)
}

/** The spellings that an unknown word is matched against. */
export const wordSpellings = ({ symbols }: Vocabulary): string[] =>
  [...symbols].flatMap(([spelling, { part }]) => (part === 'number' ? [] : spelling))

/** The symbol of which this is likely to be a misspelling: two letters out, or up to a third of a long word. */
export function symbolMistyped(text: string, effects: EffectNames): WardSymbol | undefined {
  const vocabulary = vocabularyOf(effects)
  const typed = wordsIn(text).join(' ')
  const meant = nearest(typed, wordSpellings(vocabulary))!
  return distance(typed, meant) <= Math.max(2, typed.length / 3) ? vocabulary.symbols.get(meant) : undefined
}
