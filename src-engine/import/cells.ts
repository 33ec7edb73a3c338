// What the text of one cell means. A reader that cannot be sure refuses, or says what it took the text for.
import { parseDice, type Dice } from '../dice/notation'
import { messageOf, Refusal } from '../explain/refusal'
import { figure } from '../explain/words'
import { FIGURE, hasThousandsPoints, ORDINAL, worthOf } from './figures'
import { keyOf } from './text'

/** What a reader may do besides giving its value. */
export interface Cell {
  heading: string
  /** Completes `<heading> "<text>" ...`. */
  doubt(message: string): void
  /** A value for another column, which that column's own cell overrules. */
  imply(key: string, value: unknown): void
  /** The value of a column that was read earlier. */
  earlier(key: string): unknown
}

/** Undefined leaves the field as it is. A `Refusal` completes `<heading> "<text>" ...`. */
export type Reader = (text: string, cell: Cell) => unknown

const pattern = (source: string) => new RegExp(source, 'i')
const LEADING_FIGURE = pattern(`^${FIGURE}`)
const GOES_ON = /^(?:[\w.,]*\d|\w|\s*(?:\d|[-–—] ?\d|[+/×*&]|(?:x|to|or|and|plus|minus|times|per|k|million|dozen)\b))/i

/** Whatever follows a figure must be a remark on it, and not the rest of a range or a sum. */
function checkRest(rest: string, value: number | string, cell: Cell): void {
  if (GOES_ON.test(rest)) throw new Refusal('is not one plain figure')
  if (/\d/.test(rest)) cell.doubt(`was read as ${typeof value === 'number' ? figure(value) : value}, without the rest`)
}

function takeFigure(text: string, cell: Cell, isWhole = true): [value: number, rest: string] {
  const plain = text.normalize('NFKC')
  const [written] = LEADING_FIGURE.exec(plain) ?? []
  const value = written === undefined ? NaN : worthOf(written, isWhole)
  if (written === undefined || Number.isNaN(value)) throw new Refusal('is not a number')
  if (isWhole && hasThousandsPoints(written))
    cell.doubt(`was read as ${figure(value)}, with the point between thousands`)
  return [value, plain.slice(written.length)]
}

function readFigure(text: string, cell: Cell, isWhole: boolean): number {
  const [value, rest] = takeFigure(text, cell, isWhole)
  checkRest(rest, value, cell)
  return value
}

const NOTHING = /^(none|nil)\b/i
export const readWhole = (text: string, cell: Cell): number => (NOTHING.test(text) ? 0 : readFigure(text, cell, true))
export const readDecimal: Reader = (text, cell) => (NOTHING.test(text) ? 0 : readFigure(text, cell, false))

/** From 0 to 1, or as a percentage. */
export const readChance: Reader = (text, cell) => readFigure(text, cell, false) / (text.includes('%') ? 100 : 1)

/** Sheets list an attribute's bonuses after it, and they are no part of it. */
export const readAttribute: Reader = (text, cell) => readWhole(text.replace(/\s*(\(\s*\+|save\b).*/is, ''), cell)

export const readCount: Reader = (text, cell) => readWhole(text.replace(/^[x×] ?(?=\d)|(?<=\d) ?[x×]$/i, ''), cell)

const LEVEL_WORD = String.raw`(?:level|lvl|lv|l)\.?`

/** "8", "8th", "Lvl 8", "eighth level Shifter". */
export function readLevel(text: string, cell: Cell): number {
  const [level, after] = takeFigure(text.replace(pattern(String.raw`^${LEVEL_WORD}\s*(?=\d|\b)`), ''), cell)
  const rest = after.replace(pattern(String.raw`^[ -]${LEVEL_WORD}(?!\w)( of experience)?`), '')
  if (pattern(ORDINAL).test(rest.replace(/\(.*\)/, '')) && /^\W*[-–]/.test(rest)) throw new Refusal('is not one level')
  checkRest(rest, level, cell)
  if (/^\W*\p{L}{2}/u.test(rest)) cell.imply('occupation', rest.replace(/^\W+|[\s.)]+$/g, ''))
  return level
}

export const readSpellLevel: Reader = (text, cell) => (/legend|^sol$/i.test(text) ? 'legend' : readLevel(text, cell))

const LEVEL_WITHIN = pattern(String.raw`\b(${ORDINAL})[ -]${LEVEL_WORD}(?!\w)|\b${LEVEL_WORD} ?(\d+)\b`)

export const readOccupation: Reader = (text, cell) => {
  const [, before, after] = LEVEL_WITHIN.exec(text) ?? []
  const level = before ?? after
  if (level) cell.imply('level', worthOf(level))
  return text
}

const TERM = String.raw`(?:\d* ?d ?(?:\d+|%)|\d{1,3}(?:,\d{3})+|\d+)`
const LEADING_DICE = pattern(String.raw`^${TERM}(?: ?[-+−–x×*] ?${TERM})*`)
const PLUS_PE = /\s*(?:\+|plus)\s*(?:the |his |her )?P\.? ?E\b\.?(?: attribute)?(?: number)?/i
const ENERGY_UNIT = /(?<=\d)\s*(?:p\.?p\.?e\b\.?|points?\b|pts\b\.?)|\s(?:each|apiece|per (?:head|person))\b/gi

function diceIn(text: string): Dice {
  try {
    return parseDice(text)
  } catch (thrown) {
    throw new Refusal(`cannot be rolled: ${messageOf(thrown).replace(/\.$/, '')}`)
  }
}

/** A number, or dice as they were typed. */
export function readNumberOrDice(text: string, cell: Cell): number | string {
  const [dice] = LEADING_DICE.exec(text) ?? []
  if (!dice || !/d/i.test(dice)) return readWhole(text, cell)
  checkRest(text.slice(dice.length), dice, cell)
  if (diceIn(dice).some(({ times, rolls }) => times < 0 && rolls.length > 0))
    cell.doubt('was read as a subtraction, not a range')
  return dice
}

const PART_OF_POOL = pattern(
  String.raw`^(${FIGURE}) ?(?:/|of|out of) ?(${FIGURE})$|^(${FIGURE}) ?\((?:(?:max\w*|of)\W*(${FIGURE})|(${FIGURE}) max\w*)\)$`,
)
const POOL_THEN_PART = pattern(
  String.raw`^(${FIGURE}) ?\((?:(?:current\w*|now)\W*(${FIGURE})|(${FIGURE}) (?:current\w*|now|left|remaining))\)$`,
)

/** "303", "2D4x10 + P.E.", or with what he now holds: "120/180", "180 (currently 120)". */
export const readPool: Reader = (typed, cell) => {
  const text = typed.replace(ENERGY_UNIT, '')
  const figuresIn = (form: RegExp) =>
    form
      .exec(text)
      ?.slice(1)
      .filter(Boolean)
      .map((each) => readWhole(each, cell))
  const [held, pool] = figuresIn(PART_OF_POOL) ?? figuresIn(POOL_THEN_PART)?.reverse() ?? []
  if (held !== undefined && pool !== undefined) {
    if (text.includes('/') && held > pool)
      throw new Refusal('could be read either way: write what he holds, then his pool')
    if (text.includes('/') && held < pool) cell.doubt(`was read as ${figure(held)} left of ${figure(pool)}`)
    if (held !== pool) cell.imply('current', held)
    return pool
  }
  const pe = cell.earlier('pe')
  if (!PLUS_PE.test(text)) return readNumberOrDice(text, cell)
  if (typeof pe !== 'number') throw new Refusal('adds P.E., which is not given as a number')
  return readNumberOrDice(text.replace(PLUS_PE, `+${pe}`), cell)
}

export const readEnergy: Reader = (text, cell) => readWhole(text.replace(ENERGY_UNIT, ''), cell)

const BASE_STRENGTH = 12

/** C2: books give it as the number to beat, or as a bonus to 12. */
export const readSpellStrength: Reader = (text, cell) => {
  const strength = readWhole(text, cell) + (text.startsWith('+') || NOTHING.test(text) ? BASE_STRENGTH : 0)
  if (strength < BASE_STRENGTH - 2) cell.doubt(`was read as the number to beat; for a bonus, write +${strength}`)
  return strength
}

export const readSaveBonus: Reader = (text, cell) => {
  const bonus = readWhole(text.replace(/^–/, '-').replace(/ (to save|vs|against)\b.*/i, ''), cell)
  if (bonus >= 10 && !text.startsWith('+') && !/bonus/i.test(cell.heading))
    throw new Refusal(`looks like the roll that he needs; for a bonus, write +${bonus}`)
  return bonus
}

export const TICK = /^[x✓✔☑☒✅•*]\ufe0f?$/iu
const YES = new Set('yes y true t 1 ja oui si sí wahr vrai verdadero'.split(' '))
const NO = new Set('no n false f 0 none nein non falsch faux falso'.split(' '))

export function flagIn(text: string): boolean | undefined {
  const word = keyOf(text.replace(/\s*\(.*|\.0+$/s, ''))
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

const ADULT_YEARS = 18

/** P1 multiplies a child's pool, but a sheet that gives years gives the pool as it stands. */
export const readAge: Reader = (text, cell) => {
  const [stage] = /\b(adult|child|infant)\b/i.exec(text) ?? []
  const [years] = LEADING_FIGURE.exec(text) ?? []
  if (!stage && years && worthOf(years) < ADULT_YEARS)
    cell.doubt('was not used: only "child" or "infant" changes a pool')
  return stage?.toLowerCase()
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
