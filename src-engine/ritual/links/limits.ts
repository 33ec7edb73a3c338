// How much, and from how many, a mage can take.
import type { Character } from '../../campaign/records/character'
import { heldBy, mostHeldBy } from '../../people/pool'
import type { Rules } from '../../rules/rules'

/** G2: both the most living participants, and the most P.P.E. that the ritual takes in a melee round. */
export const channelOf = (leader: Character, rules: Rules): number =>
  leader.channel ?? rules.channelPerLevel * leader.level

/** G5: how many living donors a mage can coordinate. */
export const donorSlots = (mage: Pick<Character, 'level'>, rules: Rules): number =>
  Math.ceil(mage.level / rules.levelsPerDonor)

/** G6: the most that a mage can pass on, since he fills up once and keeps back what he has not pledged. */
export function roomOf(mage: Character, pledge: number, rules: Rules): number {
  if (rules.magesRefill) return Infinity
  return Math.max(0, mostHeldBy(mage, rules) - (heldBy(mage, rules).value - pledge))
}
