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
