import { clamped } from '../base/arithmetic'

/** The chance that d20 + bonus is equal to or over the target. Neither 1 nor 20 is special. */
export const chanceOnD20 = (target: number, bonus: number): number => clamped(21 - target + bonus, 0, 20) / 20
