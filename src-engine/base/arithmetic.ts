export const sumBy = <Item>(items: readonly Item[], amountOf: (item: Item, index: number) => number): number =>
  items.reduce((sum, item, index) => sum + amountOf(item, index), 0)

/** The sum of so many rolls. */
export function sumOfRolls(count: number, roll: () => number): number {
  let sum = 0
  for (let i = 0; i < count; i++) sum += roll()
  return sum
}

/** Where the limits cross, the lower one holds. */
export const clamped = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value))

/** For a product with a fraction. The epsilon makes up for floats, in which 1.15 × 100 is under 115. */
export const roundedDown = (value: number): number => Math.floor(value + 1e-6)

/** The least whole number from `low` to `high` that is enough, given that any greater one is too. */
export function leastEnough(low: number, high: number, isEnough: (amount: number) => boolean): number | undefined {
  if (high < low || !isEnough(high)) return undefined
  // The answer is seldom far above `low`, so the search first strides up from there.
  for (let stride = 1; low + stride <= high; stride *= 4) {
    if (isEnough(low + stride - 1)) high = low + stride - 1
    else low += stride
  }
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (isEnough(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** Splits an amount in whole points, in proportion to these limits and within each. */
export function apportion(amount: number, limits: readonly number[]): number[] {
  const all = sumBy(limits, (limit) => limit)
  if (amount >= all) return [...limits]
  let [counted, shared] = [0, 0]
  return limits.map((limit) => {
    counted += limit
    // These products can pass what a float holds exactly.
    const share = Number((BigInt(amount) * BigInt(counted)) / BigInt(all)) - shared
    shared += share
    return share
  })
}
