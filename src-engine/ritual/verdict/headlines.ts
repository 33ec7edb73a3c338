// The figures of a ritual's answer, as the top bar, the comparison and the run sheet all show them.
import type { Total } from '../../rules/total'
import { figure, percent } from '../../base/words'
import { methodText, type Odds } from '../odds/odds'
import { provisoOf } from './luck'
import { balanceText, castingTimeText, type Verdict } from './verdict'

export type HeadlineName = 'energy' | 'success' | 'save' | 'time' | 'rift'

export interface Headline {
  label: string
  value: string
  /** The sums behind it, by title. */
  sums: Record<string, Total>
  remark?: string
}

export function verdictText(verdict: Verdict, odds: Odds | undefined): string {
  const { available, cost, castable, luck } = verdict
  if (cost.lines.length === 0) return 'No spell yet'
  const proviso = provisoOf(castable, luck, odds)
  if (castable) return `Can be cast${proviso}, ${balanceText(verdict)}`
  return available.value < cost.value ? balanceText(verdict) + proviso : 'Cannot be cast'
}

export const successText = ({ simulated, success }: Odds): string =>
  percent(success.value).replace(/^\d/, simulated ? '≈$&' : '$&')

export function headlinesOf(verdict: Verdict, odds: Odds | undefined) {
  const { available, cost, saveTarget, castingTime, gatheringTime, lengths, riftChance } = verdict
  return {
    energy: {
      label: 'P.P.E. / cost',
      value: `${figure(available.value)} / ${figure(cost.value)}`,
      sums: { Available: available, Cost: cost },
    },
    success: {
      label: 'Success',
      value: odds ? successText(odds) : '–',
      sums: odds ? { 'Chance of success': odds.success } : {},
      remark: odds && `Over every roll of the dice pools, length and threat: ${methodText(odds)}.`,
    },
    save: { label: 'Save', value: figure(saveTarget.value), sums: { 'Save against the spell': saveTarget } },
    time: {
      label: 'Time',
      value: castingTimeText(verdict),
      sums: { 'Casting time': castingTime, 'Gathering from donors beforehand': gatheringTime },
      remark: `In melee rounds: ${lengths.map(({ rounds }) => rounds).join(', ')}.`,
    },
    rift: { label: 'Rift', value: percent(riftChance.value), sums: { 'Chance of a rift': riftChance } },
  } as Record<HeadlineName, Headline>
}
