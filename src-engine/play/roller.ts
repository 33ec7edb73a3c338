// Where the dice of play come from: the app, or the GM's own hand.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { leastOf, mostOf, parseDice, valueOf } from '../dice/notation'
import type { Random } from '../dice/random'

/** Gives what the dice came to. `what` says who rolls and why. */
export type Roller = (what: string, dice: string) => number

export const rollerOf =
  (random: Random): Roller =>
  (_, dice) =>
    valueOf(parseDice(dice), ({ count, sides }) => {
      let sum = 0
      for (let die = 0; die < count; die++) sum += uniformInt(random, 1, sides)
      return sum
    })

/** Stops a move at a roll that the GM has yet to type. */
export class RollWanted extends Error {
  constructor(
    readonly what: string,
    readonly dice: string,
    readonly least: number,
    readonly most: number,
  ) {
    super(`${what}: roll ${dice}.`)
  }
}

/** Gives these results in turn, and then asks `rest`. A move is made afresh with each new result, until it needs no more. */
export function typedRoller(results: readonly number[], rest?: Roller): Roller {
  let next = 0
  return (what, dice) => {
    const parsed = parseDice(dice)
    const [least, most] = [leastOf(parsed), mostOf(parsed)]
    if (least === most) return least
    const result = results[next++] ?? rest?.(what, dice)
    if (result === undefined) throw new RollWanted(what, dice, least, most)
    return result
  }
}

/** A chance as a roll of d100, equal to or under. Finer chances than a hundredth are rounded. */
export function rollUnder(roll: Roller, what: string, chance: number): { isMet: boolean; text: string } {
  if (chance <= 0 || chance >= 1) return { isMet: chance >= 1, text: 'no roll needed' }
  const target = Math.max(1, Math.min(99, Math.round(chance * 100)))
  const rolled = roll(`${what}, ${target} or under`, '1D100')
  return { isMet: rolled <= target, text: `rolled ${rolled} against ${target}%` }
}

/** d20 + bonus, equal to or over the target. */
export function rollCheck(roll: Roller, what: string, target: number, bonus: number): { isMet: boolean; text: string } {
  const rolled = roll(what, '1D20')
  const sum = bonus === 0 ? '' : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}`
  return { isMet: rolled + bonus >= target, text: `rolled ${rolled}${sum} against ${target}` }
}
