// F2: pouring P.P.E. into a fetish.
import { clamped } from '../base/arithmetic'
import type { Character } from '../campaign/records/character'
import type { Fetish } from '../campaign/records/fetish'
import { chanceOnD20 } from '../dice/d20'
import { total, type Total } from '../rules/total'
import { isMage, whyNoMage } from '../people/implants'
import type { Rules } from '../rules/rules'
import { bonusOf } from './materials'

/** Filling all the free space with pours of one size, the last cut to fit. The figures are averages. */
export interface Filling {
  pour: number
  chance: number
  storedEachAction: number
  actions: number
  wasted: number
}

export const freeSpaceIn = ({ capacity, stored }: Fetish): number => Math.max(0, capacity - stored)

export const checkBonus = (kind: 'fillBonus' | 'lockBonus', fetish: Fetish, mage: Character, rules: Rules): Total =>
  total('number', [
    { label: `${mage.name}'s Spellcraft`, amount: mage.spellcraft, rule: kind === 'fillBonus' ? 'F2' : 'F4' },
    { label: fetish.name, amount: bonusOf(fetish, kind, rules), rule: 'F1' },
  ])

export function whyNoFilling(fetish: Fetish, mage: Character): string | undefined {
  if (freeSpaceIn(fetish) === 0) return `${fetish.name} is full.`
  if (!isMage(mage)) return `${mage.name} ${whyNoMage(mage)}.`
  return mage.arts.store ? undefined : `${mage.name} is not trained to fill fetishes.`
}

/** The pour must be one that can succeed. */
export function fillingBy(pour: number, space: number, bonus: number): Filling {
  const filling = { pour, chance: chanceOnD20(pour, bonus), actions: 0, wasted: 0 }
  const last = space % pour
  for (const [size, successes] of [
    [pour, (space - last) / pour],
    [last, Math.sign(last)],
  ] as const) {
    const tries = successes / chanceOnD20(size, bonus)
    filling.actions += tries
    filling.wasted += (tries - successes) * size
  }
  return { ...filling, storedEachAction: pour * filling.chance }
}

/** The safest is the largest pour with the best chance; the fastest stores most an action, and on a tie is the smaller. */
export function waysToFill(space: number, bonus: number): { safest: Filling; fastest: Filling } | undefined {
  const largest = Math.min(space, 20 + bonus)
  if (largest < 1) return undefined
  const twentieths = (pour: number) => pour * Math.round(20 * chanceOnD20(pour, bonus))
  let fastest = 1
  for (let pour = 2; pour <= largest; pour++) if (twentieths(pour) > twentieths(fastest)) fastest = pour
  const safest = clamped(bonus + 1, 1, space)
  return { safest: fillingBy(safest, space, bonus), fastest: fillingBy(fastest, space, bonus) }
}
