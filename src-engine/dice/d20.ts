/** The chance that d20 + bonus is equal to or over the target. Neither 1 nor 20 is special. */
export const chanceOnD20 = (target: number, bonus: number): number =>
  Math.max(0, Math.min(20, 21 - target + bonus)) / 20
