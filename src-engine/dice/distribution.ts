import { Refusal } from '../explain/refusal'
import { figure } from '../explain/words'
import { convolve } from './convolve'
import { equalDiceChances } from './equal-dice'
import { DICE_LIMITS, gcd, type Dice, type Roll } from './notation'

/** The chance of each whole-number outcome. A value: no function here changes one. */
export interface Distribution {
  /** The true extremes. Their chances may be too small for a float, and so be missing from `chances`. */
  readonly min: number
  readonly max: number
  /** `chances[i]` belongs to the outcome `first + i * stride`. The stride of a certain outcome is 0. */
  readonly first: number
  readonly stride: number
  readonly chances: Float64Array
}

const CERTAINTY = Float64Array.of(1)

export const certain = (value: number): Distribution => ({
  min: value,
  max: value,
  first: value,
  stride: 0,
  chances: CERTAINTY,
})

export function distributionOf(dice: Dice): Distribution {
  const terms = dice.map(({ times, rolls }) => scale(rolls.map(rolled).reduce(multiply, certain(1)), times))
  return addAll(terms)
}

function rolled({ count, sides }: Roll): Distribution {
  if (count === 0 || sides === 1) return certain(count)
  return trimmed({ min: count, max: count * sides, first: count, stride: 1, chances: equalDiceChances(count, sides) })
}

export function scale(outcomes: Distribution, factor: number): Distribution {
  const { min, max, first, stride, chances } = outcomes
  if (factor === 0) return certain(0)
  if (factor > 0)
    return { min: min * factor, max: max * factor, first: first * factor, stride: stride * factor, chances }
  const last = first + stride * (chances.length - 1)
  return scale({ min: 0 - max, max: 0 - min, first: 0 - last, stride, chances: chances.toReversed() }, -factor)
}

export function add(a: Distribution, b: Distribution): Distribution {
  const stride = gcd(a.stride, b.stride)
  const bounds = { min: a.min + b.min, max: a.max + b.max, first: a.first + b.first, stride }
  if (a.stride === 0 || b.stride === 0) return { ...bounds, chances: a.stride === 0 ? b.chances : a.chances }
  return trimmed({ ...bounds, chances: convolve(spacedAt(a, stride), spacedAt(b, stride)) })
}

/** Adds by halves, so that the wide distributions meet only once. */
export function addAll(parts: readonly Distribution[]): Distribution {
  if (parts.length <= 1) return parts[0] ?? certain(0)
  const middle = parts.length >> 1
  return add(addAll(parts.slice(0, middle)), addAll(parts.slice(middle)))
}

/** The sum of so many independent outcomes. */
export function repeat(outcomes: Distribution, times: number): Distribution {
  if (times === 0) return certain(0)
  const half = repeat(outcomes, times >> 1)
  return times % 2 === 0 ? add(half, half) : add(add(half, half), outcomes)
}

/** Both must be free of negative outcomes, as rolls are. */
function multiply(a: Distribution, b: Distribution): Distribution {
  if (a.stride === 0) return scale(b, a.first)
  if (b.stride === 0) return scale(a, b.first)
  const stride = gcd(gcd(a.first * b.stride, b.first * a.stride), a.stride * b.stride)
  return gather(a.min * b.min, a.max * b.max, a.first * b.first, stride, (count) =>
    forEachOutcome(a, (x, p) => forEachOutcome(b, (y, q) => count(x * y, p * q))),
  )
}

/** Outcomes past either limit count as that limit. */
export function clamp(outcomes: Distribution, low: number, high: number): Distribution {
  const within = (value: number) => Math.max(low, Math.min(high, value))
  const [min, max, first] = [within(outcomes.min), within(outcomes.max), within(outcomes.first)]
  if (min === max) return certain(min)
  if (min === outcomes.min && max === outcomes.max) return outcomes
  const stride = gcd(outcomes.stride, gcd(min - outcomes.min, max - outcomes.max))
  return gather(min, max, first, stride, (count) => forEachOutcome(outcomes, (x, p) => count(within(x), p)))
}

/** Each outcome halved and rounded down. */
export function halve(outcomes: Distribution): Distribution {
  const half = (value: number) => Math.floor(value / 2)
  const stride = outcomes.stride % 2 === 0 ? outcomes.stride / 2 : 1
  if (half(outcomes.min) === half(outcomes.max)) return certain(half(outcomes.min))
  return gather(half(outcomes.min), half(outcomes.max), half(outcomes.first), stride, (count) =>
    forEachOutcome(outcomes, (x, p) => count(half(x), p)),
  )
}

export function forEachOutcome(outcomes: Distribution, visit: (value: number, chance: number) => void): void {
  const { first, stride, chances } = outcomes
  for (let i = 0; i < chances.length; i++) {
    if (chances[i]! > 0) visit(first + i * stride, chances[i]!)
  }
}

export function chanceOfAtLeast(outcomes: Distribution, target: number): number {
  if (target <= outcomes.min) return 1
  let sum = 0
  forEachOutcome(outcomes, (value, chance) => (sum += value >= target ? chance : 0))
  return Math.min(1, sum)
}

/** Builds a distribution from the outcomes that `source` counts, none of them under `first`. */
function gather(
  min: number,
  max: number,
  first: number,
  stride: number,
  source: (count: (value: number, chance: number) => void) => void,
): Distribution {
  const chances = blankChances((max - first) / stride)
  source((value, chance) => (chances[(value - first) / stride]! += chance))
  return trimmed({ min, max, first, stride, chances })
}

function spacedAt({ stride, chances }: Distribution, finer: number): Float64Array {
  const spaced = blankChances((chances.length - 1) * (stride / finer))
  chances.forEach((chance, i) => (spaced[i * (stride / finer)] = chance))
  return spaced
}

function blankChances(strides: number): Float64Array {
  if (strides <= DICE_LIMITS.spread) return new Float64Array(strides + 1)
  throw new Refusal(`The dice together span too many results: the limit is ${figure(DICE_LIMITS.spread)}.`)
}

/** Drops the outcomes at either end that are no likelier than `negligible`. */
export function trimmed(outcomes: Distribution, negligible = 0): Distribution {
  const { first, stride, chances } = outcomes
  const start = chances.findIndex((chance) => chance > negligible)
  const end = chances.findLastIndex((chance) => chance > negligible) + 1
  if (end - start === chances.length) return outcomes
  return { ...outcomes, first: first + start * stride, chances: chances.slice(start, end) }
}
