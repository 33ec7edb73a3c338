// C4: what insulating armor may do to a spell, apart from its cost.
import { distributionOf, forEachOutcome } from '../dice/distribution'
import { meanOf, parseDice } from '../dice/notation'
import { listed } from '../base/words'
import type { Roller } from '../dice/roller'

export type Aspect = 'range' | 'duration' | 'area' | 'damage'
export type Factors = Record<Aspect, number>

export const UNCHANGED: Factors = { range: 1, duration: 1, area: 1, damage: 1 }

export interface ArmorRow {
  /** On d100. */
  from: number
  to: number
  cuts: Aspect[]
  /** In tenths, as dice. */
  tenths: string
}

export const ARMOR_TABLE: ArmorRow[] = [
  { from: 1, to: 20, cuts: ['damage'], tenths: '1D4' },
  { from: 21, to: 40, cuts: ['duration'], tenths: '1D4' },
  { from: 41, to: 60, cuts: ['range'], tenths: '1D4' },
  { from: 61, to: 80, cuts: ['range', 'duration'], tenths: '2' },
  { from: 81, to: 100, cuts: [], tenths: '0' },
]

export const chanceOfRow = ({ from, to }: ArmorRow): number => (to - from + 1) / 100

/** "range and duration less 20%" */
export function describeRow({ cuts, tenths }: ArmorRow): string {
  if (cuts.length === 0) return 'no harm'
  const amount = tenths.includes('D') ? `${tenths}x10` : `${tenths}0`
  return `${listed(cuts.map((cut) => (cut === 'damage' ? 'damage or effect' : cut)))} less ${amount}%`
}

/** The chance that one aspect is cut, and the share of it that is left on average. */
export function armorOdds(aspect: Aspect): { chance: number; meanFactor: number } {
  let [percent, meanTenths] = [0, 0]
  for (const { from, to, tenths } of ARMOR_TABLE.filter(({ cuts }) => cuts.includes(aspect))) {
    percent += to - from + 1
    meanTenths += (to - from + 1) * meanOf(parseDice(tenths))
  }
  return { chance: percent / 100, meanFactor: (1000 - meanTenths) / 1000 }
}

/** The chance that the roll leaves less than this share of the range. */
export function chanceOfFallingShort(share: number): number {
  let sum = 0
  for (const row of ARMOR_TABLE.filter(({ cuts }) => cuts.includes('range'))) {
    forEachOutcome(distributionOf(parseDice(row.tenths)), (tenths, chance) => {
      if ((10 - tenths) / 10 < share) sum += chanceOfRow(row) * chance
    })
  }
  return sum
}

export function rollArmorTable(roll: Roller): { factors: Factors; text: string } {
  const rolled = roll('The armor table', '1D100')
  const row = ARMOR_TABLE.find(({ to }) => rolled <= to)!
  const tenths = roll('Tenths lost to the armor', row.tenths)
  return {
    factors: { ...UNCHANGED, ...Object.fromEntries(row.cuts.map((cut) => [cut, (10 - tenths) / 10])) },
    text: `The armor table shows ${rolled}: ${describeRow({ ...row, tenths: String(tenths) })}.`,
  }
}
