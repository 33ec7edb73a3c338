import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import type { Distribution } from './distribution'

export type Random = ReturnType<typeof xoroshiro128plus>

export function seeded(seed: number): Random {
  const random = xoroshiro128plus(seed)
  // Neighbouring seeds begin with nearly the same numbers; a jump leaves them behind.
  random.jump()
  return random
}

export const happens = (chance: number, random: Random): boolean => uniformFloat64(random) < chance

/** Draws outcomes with one random number each, however many dice stand behind the distribution. */
export function samplerOf({ first, stride, chances }: Distribution): (random: Random) => number {
  if (chances.length === 1) return () => first
  let running = 0
  const cumulative = chances.map((chance) => (running += chance))

  return (random) => {
    const drawn = uniformFloat64(random)
    let low = 0
    let high = cumulative.length - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (cumulative[middle]! > drawn) high = middle
      else low = middle + 1
    }
    return first + low * stride
  }
}
