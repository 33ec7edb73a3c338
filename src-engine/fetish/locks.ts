import type { Character } from '../campaign/records/character'
import type { Fetish } from '../campaign/records/fetish'
import { chanceOnD20 } from '../dice/d20'
import { total, type Total } from '../rules/total'

/** F3 */
export const isOpenTo = ({ locks }: Fetish, mage: Character): boolean =>
  locks.length === 0 || locks.some(({ by }) => by === mage.id)

/** F4: a stranger faces the lowest lock. */
export const breakInDc = ({ locks }: Fetish): number => Math.min(...locks.map(({ dc }) => dc))

/** F3: a stranger's Spellcraft check. */
export const breakInChance = (fetish: Fetish, mage: Character): number =>
  chanceOnD20(breakInDc(fetish), mage.spellcraft)

const LOCK_FACTOR = 5

/** F4 */
export const lockingDc = ({ capacity }: Fetish, dc: number): Total =>
  total('number', [
    { label: 'Capacity', amount: capacity, rule: 'F4' },
    { label: `A lock of ${dc}, ×${LOCK_FACTOR}`, amount: LOCK_FACTOR * dc, rule: 'F4' },
  ])

/** By this sum the hours have settled into a straight line. */
const SETTLED = 5000

/** F4: one roll an hour, until they add up to the DC. A roll below 0 adds nothing (ruling). Undefined if it never ends. */
export function hoursToLock(dc: number, bonus: number): { least: number; mean: number; most: number } | undefined {
  const gains = Array.from({ length: 20 }, (_, face) => face + 1 + bonus).filter((gain) => gain > 0)
  if (gains.length === 0) return undefined

  const needed = Math.max(1, dc)
  const worked = Math.min(needed, SETTLED)
  const hours = new Float64Array(worked + 1)
  for (let left = 1; left <= worked; left++) {
    hours[left] = gains.reduce((sum, gain) => sum + hours[Math.max(0, left - gain)]!, 20) / gains.length
  }
  const meanGain = gains.reduce((sum, gain) => sum + gain) / 20
  return {
    least: Math.ceil(needed / (20 + bonus)),
    mean: hours[worked]! + (needed - worked) / meanGain,
    most: bonus < 0 ? Infinity : Math.ceil(needed / (1 + bonus)),
  }
}
