import type { Fetish, Material } from '../campaign/records/fetish'
import type { Rules } from '../rules/rules'

const KEYS = { gem: 'gem', 'feather-or-hair': 'feather', 'bone-or-organ': 'bone' } as const

/** F1 */
export const presetOf = (material: Material, rules: Rules) => ({
  capacity: rules[`${KEYS[material]}Capacity`],
  fillBonus: rules[`${KEYS[material]}FillBonus`],
  lockBonus: rules[`${KEYS[material]}LockBonus`],
})

/** F1: the fetish's own, or else its material's. */
export const bonusOf = (fetish: Fetish, kind: 'fillBonus' | 'lockBonus', rules: Rules): number =>
  fetish[kind] ?? (fetish.material ? presetOf(fetish.material, rules)[kind] : 0)
