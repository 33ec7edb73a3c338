import fc from 'fast-check'
import { STARTER_EFFECTS } from '../ward/effects'
import { ACTIONS, ALARMS, MODIFIERS } from '../rules/ward-symbols'

const EFFECTS = [...STARTER_EFFECTS.keys()]
const QUOTES = [...`"“”„«»'‘’\\`]

const trueNames = fc
  .string({ unit: fc.constantFrom(...QUOTES, ...'aBéЖ -,2', 'only', 'fire'), minLength: 1, maxLength: 6 })
  .map((name) => name.trim())
  .filter(Boolean)

/** The symbols of a phrase that W1 and W2 allow, in W1's order. */
export const soundSymbols = fc
  .record({
    action: fc.constantFrom(...ACTIONS),
    effect: fc.constantFrom(...EFFECTS),
    numbers: fc.array(fc.integer({ min: 1, max: 99 }), { maxLength: 1 }),
    modifiers: fc.subarray([...MODIFIERS]),
    names: fc.uniqueArray(trueNames, { maxLength: 3, selector: (name) => name.replace(/ +/g, ' ') }),
    excepted: fc.nat(3),
  })
  .map(({ action, effect, numbers, modifiers, names, excepted }) => [
    { part: 'action', word: action },
    ...(ALARMS.includes(action) ? [] : [{ part: 'effect', word: effect }]),
    ...numbers.map((number) => ({ part: 'number', word: String(number) })),
    ...modifiers.map((word) => ({ part: 'modifier', word })),
    ...names.map((word, i) => ({ part: i < excepted ? 'except' : 'only', word })),
  ])

const WORDS = 'except only alarm magic trigger area effect protection by twenty two 0 7 100 2.5 fier and __proto__'
const piece = fc.oneof(
  fc.constantFrom(...ACTIONS, ...MODIFIERS, 'fire', 'sleep', 'evil', '"Ann Rook"', ...WORDS.split(' ')),
  fc.constantFrom(...ACTIONS, ...MODIFIERS, ...EFFECTS),
  fc.constantFrom(...QUOTES, ...'-—_+,:/#.\n'),
)

/** Whatever might be typed: ward words in a heap, or any characters at all. */
export const anyText = fc.oneof(
  fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(' ')),
  fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join('')),
  fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) }),
)
