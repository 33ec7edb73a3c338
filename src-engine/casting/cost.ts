import type { Character } from '../campaign/records/character'
import type { Spell } from '../campaign/records/spell'
import { total, type Line, type Total } from '../rules/total'
import type { RuleId } from '../rules/catalog'
import type { Rules } from '../rules/rules'

/** C4: metal or synthetic armor over more than half the body, or power armor. */
export const isInsulated = ({ armor }: Character): boolean => armor.powered || armor.insulating > 50

export function costOf(
  spell: Pick<Spell, 'name' | 'cost'>,
  caster: Character | undefined,
  rules: Rules,
  rule: RuleId = 'R4',
): Total {
  const lines: Line[] = [{ label: spell.name, amount: spell.cost, rule }]
  if (caster && isInsulated(caster)) {
    const amount = Math.ceil((spell.cost * rules.armorSurchargePercent) / 100)
    lines.push({ label: `${caster.name}'s armor, +${rules.armorSurchargePercent}%`, amount, rule: 'C4' })
  }
  return total('ppe', lines)
}
