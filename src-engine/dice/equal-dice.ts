const RESCALE_ABOVE = 1e200

/**
 * The chance of each total of `count` dice with so many sides, lowest total first, in time linear in their number.
 *
 * The ways to roll each total are the coefficients of P = ((1 - x^s) / (1 - x))^n. Differentiating gives
 * P' (1 - x)(1 - x^s) = n P (1 - s x^(s-1) + (s - 1) x^s), and comparing coefficients gives each from three before it.
 * That is only stable while they grow, so the upper half is the mirror of the lower.
 */
export function equalDiceChances(count: number, sides: number): Float64Array {
  const last = count * (sides - 1)
  const ways = new Float64Array(last + 1)
  let underflowed = 0

  ways[0] = 1
  for (let k = 0; k < last >> 1; k++) {
    let next = (k + count) * ways[k]!
    if (k + 1 >= sides) next += (k + 1 - sides - count * sides) * ways[k + 1 - sides]!
    if (k >= sides) next += (last + sides - k) * ways[k - sides]!
    ways[k + 1] = next / (k + 1)

    if (next > RESCALE_ABOVE) {
      for (let i = underflowed; i <= k + 1; i++) ways[i]! /= RESCALE_ABOVE
      while (ways[underflowed] === 0) underflowed++
    }
  }

  let all = 0
  for (let k = 0; k <= last; k++) all += ways[Math.min(k, last - k)]!
  for (let k = 0; k <= last >> 1; k++) ways[last - k] = ways[k]! /= all
  return ways
}
