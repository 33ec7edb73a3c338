// How much, and from how many, a mage can take.
import { figure } from '../base/words'
import type { Character } from '../campaign/records/character'
import { clamp, type Distribution } from '../dice/distribution'
import { spaceLeftIn } from '../people/pool'
import type { Rules } from '../rules/rules'
import { limited, sumOf, type Line } from '../rules/total'

/** G2: both the most living participants, and the most P.P.E. that the ritual takes in a melee round. */
export const channelOf = (leader: Character, rules: Rules): number =>
  leader.channel ?? rules.channelPerLevel * leader.level

/** G5: how many living donors a mage can coordinate. */
export const donorSlots = (mage: Pick<Character, 'level'>, rules: Rules): number =>
  Math.ceil(mage.level / rules.levelsPerDonor)

/** G6: the most that a mage can pass on, since he fills up once and keeps back what he has not pledged. */
export const roomOf = (mage: Character, pledge: number, rules: Rules): number =>
  rules.magesRefill ? Infinity : spaceLeftIn(mage, rules, pledge)

/** G6: `offered` is his pledge and all that his links bring. The rest is stranded behind him. */
export const passedOn = (offered: number, room: number): number => Math.min(offered, room)

/** `passedOn`, for each way that the dice may fall. */
export const chancesPassedOn = (offered: Distribution, room: number): Distribution => clamp(offered, 0, room)

/** `passedOn`, as the lines of a sum. */
export const linesPassedOn = (offered: Line[], room: number): Line[] =>
  sumOf(offered) <= room ? offered : limited(offered, room, `Stranded, with room for only ${figure(room)}`, 'G6')
