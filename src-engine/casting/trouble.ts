// C5: whether a hit, a dodge or a parry breaks a mage's concentration.
import type { Character } from '../campaign/records/character'
import { rollUnder, type Roller } from '../dice/roller'
import type { Rules } from '../rules/rules'

export const TROUBLES = ['hit', 'dodge', 'parry'] as const
export type Trouble = (typeof TROUBLES)[number]

export function chanceToKeepGoing(trouble: Trouble, mage: Character, rules: Rules): number {
  const mayCheck = trouble === 'dodge' || (trouble === 'parry' && mage.arms > 2)
  return mayCheck ? (mage.meCheck ?? rules.meCheckPercent / 100) : 0
}

const DEEDS: Record<Trouble, string> = { hit: 'is hit', dodge: 'dodges', parry: 'parries' }

/** The text has no full stop, so that the caller can say what follows. */
export function faceTrouble(trouble: Trouble, mage: Character, rules: Rules, roll: Roller) {
  const chance = chanceToKeepGoing(trouble, mage, rules)
  const check = rollUnder(roll, `${mage.name}'s Difficult M.E. check`, chance)
  const checked = chance > 0 ? ` (M.E. check: ${check.text})` : ''
  return {
    isInterrupted: !check.isMet,
    text: `${mage.name} ${DEEDS[trouble]} and ${check.isMet ? 'keeps going' : 'is interrupted'}${checked}`,
  }
}
