// The bill of work in words, for the screen and the sheet alike.
import { counted, figure } from '../base/words'
import type { MakerBill, Ingredient } from './bill'

export const makerText = ({ maker }: MakerBill): string => maker?.name ?? 'No maker chosen'

export const activationsText = ({ activations, dailyLimit }: MakerBill): string =>
  figure(activations.value) + (dailyLimit ? ` of ${figure(dailyLimit.value)} a day` : '')

export function daysText({ maker, days }: MakerBill): string {
  if (days !== undefined) return counted(days, 'day')
  return maker ? 'Never: no P.E.' : 'Needs a maker'
}

export const silverText = ({ silver }: MakerBill): string => (silver.value > 0 ? counted(silver.value, 'name') : 'None')

/** What to fetch. Empty for a plain symbol whose substance the GM has not recorded. */
export function ingredientText({ substance, rarity }: Ingredient): string {
  if (rarity === 'plain') return substance ?? ''
  return substance ? `${substance} (${rarity})` : `${rarity} components`
}
