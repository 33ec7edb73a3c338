// The cells that only a person has.
import { USUAL_SPELL_STRENGTH } from '../../campaign/records/character'
import { Refusal } from '../../base/refusal'
import { figure } from '../../base/words'
import {
  ENERGY_UNIT,
  LEADING_FIGURE,
  LEVEL_WORD,
  NOTHING,
  readLine,
  readNumberOrDice,
  readWhole,
  type Reader,
} from './cells'
import { IN_DIGITS, ORDINAL, worthOf } from './figures'
import { pattern } from '../text'

/** Sheets list an attribute's bonuses after it, and they are no part of it. */
export const readAttribute: Reader = (text, cell) => readWhole(text.replace(/\s*(\(\s*\+|save\b).*/is, ''), cell)

export const readCount: Reader = (text, cell) => readWhole(text.replace(/^[x×] ?(?=\d)|(?<=\d) ?[x×]$/i, ''), cell)

const LEVEL_WITHIN = pattern(String.raw`\b(${ORDINAL})[ -]${LEVEL_WORD}(?!\w)|\b${LEVEL_WORD} ?(\d+)\b`)
const LONE_NUMBER = /^\d\d?\b|\b\d\d?(?=\)?$)/

const withoutLevel = (text: string) =>
  text
    .replace(LEVEL_WITHIN.test(text) ? LEVEL_WITHIN : LONE_NUMBER, '')
    .replace(/\( ?\)/, '')
    .replace(/^[ ,/-]+|[ ,/-]+$/g, '')

/** It may hold his level too: "7th level Shifter", "Shifter 7". */
export const readOccupation: Reader = (text, cell) => {
  const [, before, after] = LEVEL_WITHIN.exec(text) ?? []
  const level =
    before ??
    after ??
    (/\p{L}/u.test(text) || /level|lvl/i.test(cell.heading) ? LONE_NUMBER.exec(text)?.[0] : undefined)
  if (level) cell.imply('level', worthOf(level))
  if (level && /\d\D+\d/.test(text)) cell.doubt(`has more than one number: ${worthOf(level)} was taken for the level`)
  // Beside a column of levels, a lone number is part of the class's name.
  const rest = level && (before ?? after ?? cell.earlier('level') === undefined) ? withoutLevel(text) : text
  return /\p{L}/u.test(rest) ? readLine(rest) : undefined
}

const PLUS_PE = /\s*(?:\+|plus)\s*(?:the |his |her )?P\.? ?E\b\.?(?: attribute)?(?: number)?/i
const PART_OF_POOL = pattern(
  String.raw`^(${IN_DIGITS}) ?(?:/|of|out of) ?(${IN_DIGITS})$|^(${IN_DIGITS}) ?\((?:(?:max\w*|of)\W*(${IN_DIGITS})|(${IN_DIGITS}) max\w*)\)$`,
)
const POOL_THEN_PART = pattern(
  String.raw`^(${IN_DIGITS}) ?\((?:(?:current\w*|now)\W*(${IN_DIGITS})|(${IN_DIGITS}) (?:current\w*|now|left|remaining))\)$`,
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

/** C2: books give it as the number to beat, or as a bonus to 12. */
export const readSpellStrength: Reader = (text, cell) => {
  const strength = readWhole(text, cell) + (text.startsWith('+') || NOTHING.test(text) ? USUAL_SPELL_STRENGTH : 0)
  if (strength < USUAL_SPELL_STRENGTH - 2) cell.doubt(`was read as the number to beat; for a bonus, write +${strength}`)
  return strength
}

export const readSaveBonus: Reader = (text, cell) => {
  const bonus = readWhole(text.replace(/^–/, '-').replace(/ (to save|vs|against)\b.*/i, ''), cell)
  if (bonus >= 10 && !text.startsWith('+') && !/bonus/i.test(cell.heading))
    throw new Refusal(`looks like the roll that he needs; for a bonus, write +${bonus}`)
  return bonus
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
