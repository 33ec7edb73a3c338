// W4: a ward's level follows its maker's until he empowers it. From then on it is fixed, in the ward's own `level`.
import type { Character } from '../campaign/records/character'
import type { Ward } from '../campaign/records/site'

/** A phrase in the library has no state, and counts as drawn. */
type Levelled = Pick<Ward, 'maker' | 'level'> & Partial<Pick<Ward, 'state'>>

export const levelOf = ({ level }: Levelled, maker: Character | undefined): number => level ?? maker?.level ?? 1

export const followsMaker = ({ maker, level }: Levelled): boolean => maker !== undefined && level === undefined

/** Whether its level is its maker's as he empowered it, and so is neither blank nor the GM's own choice. */
export const isLevelFixed = ({ maker, state = 'drawn' }: Levelled): boolean => maker !== undefined && state !== 'drawn'

/** Fixes the level or lets it follow again, to suit a ward's new state or new maker. */
export function settleLevel(ward: Levelled, maker: Character | undefined): void {
  if (isLevelFixed(ward)) ward.level = levelOf(ward, maker)
  else if (maker) delete ward.level
}
