// A spell's range, duration, area and damage, as the place, the caster and his armor leave them.
import type { Unit } from '../base/units'
import { amountIn, capitalised, figure } from '../base/words'
import type { Character } from '../campaign/records/character'
import type { Spell } from '../campaign/records/spell'
import { meanOf, parseDice } from '../dice/notation'
import type { Boost } from '../ley/boost'
import type { RuleId } from '../rules/catalog'
import type { Rules } from '../rules/rules'
import { multiplied, total, type Line, type Total } from '../rules/total'
import { UNCHANGED, type Aspect, type Factors } from './armor-table'

export const ASPECTS = ['range', 'duration', 'area', 'damage'] as const satisfies Aspect[]

/** Only some spells have an area. */
export const aspectsOf = (spell: Spell | undefined) => ASPECTS.filter((aspect) => aspect !== 'area' || spell?.area)

/** A spell as someone casts it, singly or as a ritual. */
export interface SpellAsCast {
  spell: Spell | undefined
  caster: Character | undefined
  rules: Rules
  /** C3 */
  lowered?: Factors
}

type Multiplier = [factor: number, label: string, rule: RuleId]

export interface SpellFigure {
  /** Of the spell's own figure for this caster. */
  factor: number
  /** Absent until the GM enters the spell's figure. Damage is its average. */
  total: Total | undefined
  /** The total, or without one the sum behind the factor. */
  shown: Total
  /** "180 ft", "4D6 ×2", or with no figure entered "×1.5". */
  text: string
}

const unitOf = (aspect: Aspect, { units }: Rules): Unit =>
  aspect === 'duration' ? 'seconds' : aspect === 'damage' ? 'number' : units

function bookFigure(aspect: Aspect, { spell }: SpellAsCast): number | undefined {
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

/** How many times the spell's own figure counts. */
export const levelsOf = (aspect: Aspect, { spell, caster }: SpellAsCast): number =>
  spell?.perLevel[aspect] ? (caster?.level ?? 1) : 1

/** L2, L3, C3, and C4 once the armor table has been rolled. No boost widens an area. */
export function figuresOf(asCast: SpellAsCast, boost: Boost, armor = UNCHANGED): Record<Aspect, SpellFigure> {
  const of = (aspect: Aspect) => figureOf(aspect, asCast, boost, armor)
  return { range: of('range'), duration: of('duration'), area: of('area'), damage: of('damage') }
}

function figureOf(aspect: Aspect, asCast: SpellAsCast, boost: Boost, armor: Factors): SpellFigure {
  const { spell, rules, lowered = UNCHANGED } = asCast
  const levels = levelsOf(aspect, asCast)
  const changes: Multiplier[] = [
    [aspect === 'area' ? 1 : boost[aspect], capitalised(boost.zone), boost.rule],
    [lowered[aspect], 'Lowered', 'C3'],
    [armor[aspect], 'Armor', 'C4'],
  ]
  const factor = changes.reduce((product, [each]) => product * each, 1)
  const changed = (first: Line, ...others: Multiplier[]) =>
    others.filter(([each]) => each !== 1).reduce((lines, change) => multiplied(lines, ...change), [first])

  const book = bookFigure(aspect, asCast)
  if (book === undefined) {
    const shown = total('number', changed({ label: 'As written', amount: 1, rule: 'C3' }, ...changes))
    return { factor, total: undefined, shown, text: `×${figure(factor)}` }
  }

  const label = aspect === 'damage' ? `${spell!.damage}, on average` : spell!.name
  const lines = changed({ label, amount: book, rule: 'C3' }, [levels, `Level ${levels}`, 'C3'], ...changes)
  const sum = total(unitOf(aspect, rules), lines)
  const dice = aspect === 'damage' && typeof spell!.damage === 'string' ? spell!.damage : undefined
  return { factor, total: sum, shown: sum, text: dice ? diceText(dice, levels, factor) : amountIn(sum.unit, sum.value) }
}

function diceText(dice: string, levels: number, factor: number): string {
  const plain = /^(\d*)\s*d\s*(\d+)$/i.exec(dice)
  const forAllLevels = plain ? `${Number(plain[1] || 1) * levels}D${plain[2]}` : `${levels} rolls of ${dice}`
  const rolled = levels === 1 ? dice : forAllLevels
  return factor === 1 ? rolled : `${plain ? rolled : `(${rolled})`} ×${figure(factor)}`
}
