import type { Character } from '../campaign/records/character'
import type { Fetish } from '../campaign/records/fetish'
import { chanceOnD20 } from '../dice/d20'

/** F3 */
export const isOpenTo = ({ locks }: Fetish, mage: Character): boolean =>
  locks.length === 0 || locks.some(({ by }) => by === mage.id)

/** F3, F4: a stranger's Spellcraft check, against the lowest lock. */
export const breakInChance = ({ locks }: Fetish, mage: Character): number =>
  chanceOnD20(Math.min(...locks.map(({ dc }) => dc)), mage.spellcraft)
