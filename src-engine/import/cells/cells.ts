// What the text of one cell means. A reader that cannot be sure refuses, or says what it took the text for.
import { parseDice, type Dice } from '../../dice/notation'
import { ambiguityText, type NumberKind } from '../../base/numbers'
import { messageOf, Refusal } from '../../base/refusal'
import { figure } from '../../base/words'
import { FIGURE, worthsOf } from './figures'
import { keyOf, pattern } from '../text'

/** What a reader may do besides giving its value. */
export interface CellContext {
  heading: string
  /** Completes `<heading> "<text>" ...`. */
  doubt(message: string): void
  /** A value for another column, which that column's own cell overrules. */
  imply(key: string, value: unknown): void
  /** The value of a column that was read earlier. */
  earlier(key: string): unknown
}

/** Undefined leaves the field as it is. A `Refusal` completes `<heading> "<text>" ...`. */
export type Reader = (text: string, cell: CellContext) => unknown

export const LEADING_FIGURE = pattern(`^${FIGURE}`)
const GOES_ON = pattern(
  String.raw`^(?:[\w.,]*\d|\w|\s*(?:\d|[-–—]? ?${FIGURE}|[+/×*&%]|(?:x|to|or|and|plus|minus|times|per|k|million|dozen)\b))`,
)

/** Whatever follows a figure must be a remark on it, and not the rest of a range or a sum. */
function checkRest(rest: string, value: number | string, cell: CellContext): void {
  if (GOES_ON.test(rest)) throw new Refusal('is not one plain figure')
  if (/\d/.test(rest)) cell.doubt(`was read as ${typeof value === 'number' ? figure(value) : value}, without the rest`)
}

/** What a match of `FIGURE` comes to. "1.200" is 1,200 in Berlin and 1.2 in Boston, so the choice is owned up to. */
export function likeliestWorth(written: string, kind: NumberKind, cell: CellContext): number | undefined {
  const worths = worthsOf(written, kind)
  const [value] = worths
  if (worths.length > 1) cell.doubt(`was read as ${value}, but ${ambiguityText(worths)}`)
  else if (value !== undefined && kind === 'whole' && /^\D*[1-9]\d{0,2}\.\d{3}\b/.test(written))
    cell.doubt(`was read as ${figure(value)}, with the point between thousands`)
  return value
}

function takeFigure(text: string, cell: CellContext, kind: NumberKind = 'whole'): [value: number, rest: string] {
  const plain = text.normalize('NFKC')
  const [written = ''] = LEADING_FIGURE.exec(plain) ?? []
  const value = written ? likeliestWorth(written, kind, cell) : undefined
  if (value === undefined) throw new Refusal('is not a number')
  return [value, plain.slice(written.length)]
}

export const NOTHING = /^(none|nil)\b/i

export function readNumber(text: string, cell: CellContext, kind: NumberKind): number {
  if (NOTHING.test(text)) return 0
  const [value, rest] = takeFigure(kind === 'whole' ? text : text.replace(/ ?%/, ''), cell, kind)
  checkRest(rest, value, cell)
  return value
}

export const readWhole = (text: string, cell: CellContext): number => readNumber(text, cell, 'whole')

/** From 0 to 1, or as a percentage. */
export const readChance: Reader = (text, cell) => readNumber(text, cell, 'small') / (text.includes('%') ? 100 : 1)

export const LEVEL_WORD = String.raw`(?:level|lvl|lv|l)\.?`
const LEVEL_BEFORE = pattern(String.raw`^${LEVEL_WORD}\s*(?=\d|\b)`)
const LEVEL_AFTER = pattern(String.raw`^[ -]${LEVEL_WORD}(?!\w)( of experience)?`)

/** "8", "8th", "Lvl 8", "eighth level Shifter". */
export function readLevel(text: string, cell: CellContext): number {
  const [level, after] = takeFigure(text.replace(LEVEL_BEFORE, ''), cell)
  const rest = after.replace(LEVEL_AFTER, '')
  checkRest(rest, level, cell)
  if (/^\W*\p{L}{2}/u.test(rest)) cell.imply('class', rest.replace(/^ ?\((.*)\)\.?$/, '$1').replace(/^\W+|\.$/g, ''))
  return level
}

const TERM = String.raw`(?:\d* ?d ?(?:\d+|%)|\d{1,3}(?:,\d{3})+|\d+)`
const LEADING_DICE = pattern(String.raw`^${TERM}(?: ?[-+−–x×*] ?${TERM})*`)
export const ENERGY_UNIT = /(?<=\d)\s*(?:p\.?p\.?e\b\.?|points?\b|pts\b\.?)|\s(?:each|apiece|per (?:head|person))\b/gi

function diceIn(text: string): Dice {
  try {
    return parseDice(text)
  } catch (thrown) {
    throw new Refusal(`cannot be rolled: ${messageOf(thrown).replace(/\.$/, '')}`)
  }
}

/** A number, or dice as they were typed. */
export function readNumberOrDice(text: string, cell: CellContext): number | string {
  const [dice] = LEADING_DICE.exec(text) ?? []
  if (!dice || !/d/i.test(dice)) return readWhole(text, cell)
  checkRest(text.slice(dice.length), dice, cell)
  if (diceIn(dice).some(({ times, rolls }) => times < 0 && rolls.length > 0))
    cell.doubt('was read as a subtraction, not a range')
  return dice
}

export const readEnergy: Reader = (text, cell) => readWhole(text.replace(ENERGY_UNIT, ''), cell)

export const TICK = /^[x✓✔☑☒✅•*]\ufe0f?$/iu
const YES = new Set('yes y true t 1 ja oui si sí wahr vrai verdadero'.split(' '))
const NO = new Set('no n false f 0 none nein non falsch faux falso'.split(' '))

export function flagIn(text: string): boolean | undefined {
  const word = keyOf(text.replace(/\(.*|\.0+$/s, ''))
  if (TICK.test(text) || YES.has(word)) return true
  return NO.has(word) || /^[☐✗✘❌]$/u.test(text) ? false : undefined
}

export const readFlag: Reader = (text, cell) => {
  const [word, label] = [keyOf(text), keyOf(cell.heading)]
  const flag =
    flagIn(text) ?? (word === label ? true : [`un${label}`, `not${label}`].includes(word) ? false : undefined)
  if (flag === undefined) throw new Refusal('is neither yes nor no')
  return flag
}

export const readText: Reader = (text) => text
export const readLine = (text: string): string => text.replace(/\s+/g, ' ')

export const readJson: Reader = (text) => {
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal('is not written as in a campaign file')
  }
}
