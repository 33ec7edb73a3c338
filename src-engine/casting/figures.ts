// A spell's range, duration, area and damage, as the place, the caster and his armor leave them.
import { meanOf, parseDice } from '../dice/notation'
import { multiplied, total, type Line, type Total, type Unit } from '../explain/total'
import { amountIn, capitalised, figure } from '../explain/words'
import type { Boost } from '../ley/boost'
import type { RuleId } from '../rules/catalog'
import { UNCHANGED, type Aspect } from './armor-table'
import type { CastingSetup } from './setup'

export const ASPECTS = ['range', 'duration', 'area', 'damage'] as const satisfies Aspect[]

export interface SpellFigure {
  /** Of the spell's own figure for this caster. */
  factor: number
  /** Absent until the GM enters the spell's figure. Damage is its average. */
  total: Total | undefined
  /** "180 ft", "4D6 ×2", or with no figure entered "×1.5". */
  text: string
}

const UNITS: Record<Aspect, Unit> = { range: 'feet', duration: 'seconds', area: 'feet', damage: 'number' }

function bookFigure(aspect: Aspect, { spell }: CastingSetup): number | undefined {
  switch (aspect) {
    case 'range':
      return spell?.rangeFeet
    case 'area':
      return spell?.area ? spell.areaFeet : undefined
    case 'duration':
      return spell?.durationMinutes === undefined ? undefined : spell.durationMinutes * 60
    case 'damage':
      return spell?.damage === undefined ? undefined : meanOf(parseDice(String(spell.damage)))
  }
}

/** L2, L3, C3, and C4 once the armor table has been rolled. No boost widens an area. */
export function figureOf(aspect: Aspect, setup: CastingSetup, boost: Boost, armor = UNCHANGED): SpellFigure {
  const { spell, caster, casting } = setup
  const levels = spell?.perLevel[aspect] ? (caster?.level ?? 1) : 1
  const changes: [number, string, RuleId][] = [
    [aspect === 'area' ? 1 : boost[aspect], capitalised(boost.zone), boost.rule],
    [casting.lowered[aspect], 'Lowered', 'C3'],
    [armor[aspect], 'Armor', 'C4'],
  ]
  const factor = changes.reduce((product, [each]) => product * each, 1)
  const book = bookFigure(aspect, setup)
  if (book === undefined) return { factor, total: undefined, text: `×${figure(factor)}` }

  const label = aspect === 'damage' ? `${spell!.damage}, on average` : spell!.name
  const sum = total(
    UNITS[aspect],
    [[levels, `Level ${levels}`, 'C3'] satisfies (typeof changes)[0], ...changes]
      .filter(([each]) => each !== 1)
      .reduce<Line[]>((lines, change) => multiplied(lines, ...change), [{ label, amount: book, rule: 'C3' }]),
  )
  const dice = aspect === 'damage' && typeof spell!.damage === 'string' ? spell!.damage : undefined
  return { factor, total: sum, text: dice ? diceText(dice, levels, factor) : amountIn(sum.unit, sum.value) }
}

function diceText(dice: string, levels: number, factor: number): string {
  const plain = /^(\d*)\s*d\s*(\d+)$/i.exec(dice)
  const forAllLevels = plain ? `${Number(plain[1] || 1) * levels}D${plain[2]}` : `${levels} rolls of ${dice}`
  const rolled = levels === 1 ? dice : forAllLevels
  return factor === 1 ? rolled : `${plain ? rolled : `(${rolled})`} ×${figure(factor)}`
}
