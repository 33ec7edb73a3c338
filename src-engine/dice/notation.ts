import { sumBy } from '../base/arithmetic'
import { Refusal } from '../base/refusal'
import { figure, quoted } from '../base/words'

export const DICE_LIMITS = { characters: 500, dice: 10_000, spread: 2_000_000, result: 1_000_000_000_000 }

/** `count` dice of so many sides, added up. */
export interface Roll {
  count: number
  sides: number
}

/** Its rolls multiplied together, and by `times`. With no rolls it is a plain number. */
export interface Term {
  times: number
  rolls: Roll[]
}

/** A sum of terms. */
export type Dice = readonly Term[]

// A space may group thousands, but never sides: "2D6 100" is a slip, not a die of 6,100.
const NUMBER = String.raw`\d{1,3}(?:[,\s]\d{3})+(?!\d)|\d+`
const SIDES = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+|%`
const FACTOR = new RegExp(String.raw`\s*(?:(${NUMBER})?\s*d\s*(${SIDES})|(${NUMBER}))`, 'iy')
const SIGN = /\s*(?:(\+)|[-−–])/y
const TIMES = /\s*[x×*]/iy
const END = /\s*$/y

/** Reads notation such as `2D6`, `1D%` or `1D4x10+15`. */
export function parseDice(text: string): Dice {
  if (text.length > DICE_LIMITS.characters) {
    throw new Refusal(`Dice are too long: the limit is ${DICE_LIMITS.characters} characters.`)
  }
  if (!text.trim()) throw new Refusal('Give a number or a roll such as 2D6.')
  let position = 0

  function take(pattern: RegExp) {
    pattern.lastIndex = position
    const match = pattern.exec(text)
    if (match) position = pattern.lastIndex
    return match
  }

  function expected(what: string): never {
    const rest = text.slice(position).trim()
    throw new Refusal(`${quoted(text)} is not dice: expected ${what} ${rest ? `at ${quoted(rest)}` : 'at the end'}.`)
  }

  const terms: Term[] = []
  do {
    const sign = take(SIGN)
    if (!sign && terms.length > 0) expected('+, - or x')
    const term: Term = { times: sign && !sign[1] ? -1 : 1, rolls: [] }
    do {
      const [, count = '1', sides, plain] = take(FACTOR) ?? expected('a number or a roll such as 2D6')
      if (sides) term.rolls.push({ count: digits(count), sides: sides === '%' ? 100 : digits(sides) })
      if (plain) term.times *= digits(plain)
    } while (take(TIMES))
    terms.push(term)
  } while (!take(END))

  checkLimits(terms, quoted(text))
  return terms
}

const digits = (number: string): number => Number(number.replace(/\D/g, ''))

function checkLimits(dice: Dice, name: string): void {
  const rolls = dice.flatMap((term) => term.rolls)
  if (rolls.some(({ sides }) => sides === 0)) throw new Refusal(`${name} is not dice: a die needs at least one side.`)
  if (countOf(dice) > DICE_LIMITS.dice) {
    throw new Refusal(`${name} has too many dice: the limit is ${figure(DICE_LIMITS.dice)}.`)
  }
  if (!dice.every((term) => Math.abs(valueOf([term], highest)) <= DICE_LIMITS.result)) {
    throw new Refusal(`${name} is too large: the limit is ${figure(DICE_LIMITS.result)}.`)
  }
  const isTooWide = mostOf(dice) - leastOf(dice) > DICE_LIMITS.spread * strideOf(dice)
  if (isTooWide || dice.some((term) => widthOf(term) > DICE_LIMITS.spread)) {
    throw new Refusal(`${name} spans too many results: the limit is ${figure(DICE_LIMITS.spread)}.`)
  }
}

const widthOf = ({ rolls }: Term): number => rolls.reduce((width, roll) => width * Math.max(1, highest(roll)), 1)

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b))

/** How many dice are rolled in all. */
export const countOf = (dice: Dice): number => sumBy(dice, ({ rolls }) => sumBy(rolls, ({ count }) => count))

/** Any two results differ by a multiple of this. It is 0 where nothing is rolled. */
export const strideOf = (dice: Dice): number =>
  dice.reduce((common, { times, rolls }) => (rolls.length > 0 ? gcd(common, times) : common), 0)

/** What the dice come to when each roll shows `face(roll)`. */
export function valueOf(dice: Dice, face: (roll: Roll, term: Term) => number): number {
  let sum = 0
  for (const term of dice) sum += term.rolls.reduce((product, roll) => product * face(roll, term), term.times)
  return sum
}

const lowest = ({ count }: Roll) => count
const highest = ({ count, sides }: Roll) => count * sides

export const leastOf = (dice: Dice): number => valueOf(dice, (roll, { times }) => (times < 0 ? highest : lowest)(roll))
export const mostOf = (dice: Dice): number => valueOf(dice, (roll, { times }) => (times < 0 ? lowest : highest)(roll))
export const meanOf = (dice: Dice): number => valueOf(dice, (roll) => (lowest(roll) + highest(roll)) / 2)
