// The chances of getting through, each opened to its lines.
import { marginText } from '../../dice/simulation'
import { sumOf, type Line, type Total } from '../../rules/total'
import { counted, percent } from '../../base/words'
import type { RuleId } from '../../rules/catalog'
import { isAlarm } from '../../rules/ward-symbols'
import { marginIn } from './odds'
import type { SiteOdds } from './outcomes'
import type { PlayableSite } from '../wards'

/** A chance as the window shows it: a sentence with this case's figures, and then its sum. */
export interface ExplainedChance extends Pick<SiteOdds, 'simulated'> {
  label: string
  says: string
  total: Total
  rule: RuleId
}

export interface ChanceBreakdown {
  label: string
  title: string
  detail: string
  total: Total
}

const EVERY_WALK: Line = { label: 'Every walk', amount: 1, rule: 'T2' }
export const ROUNDING = 1e-9

/** Several mishaps can come in one walk, so taking each off takes too much, and a last line gives that back. */
function avoiding(value: number, mishaps: Line[]): Total {
  const lines = [EVERY_WALK, ...mishaps.filter(({ amount }) => amount < 0)]
  const overlap = value - sumOf(lines)
  if (overlap > ROUNDING) lines.push({ label: 'Walks counted more than once above', amount: overlap, rule: 'T4' })
  return { value, unit: 'chance', lines }
}

export function breakdownsOf({ things, wards }: PlayableSite, odds: SiteOdds): ChanceBreakdown[] {
  const hits = things
    .filter(({ role }) => role === 'intruder')
    .map(({ name, index }): Line => ({ label: `${name} is hit`, amount: -odds.things[index]!.hit, rule: 'T4' }))
  const alarms = wards
    .filter(({ action }) => isAlarm(action))
    .map(({ name, index }): Line => ({ label: `${name} fires`, amount: -odds.wards[index]!.fires, rule: 'T4' }))
  return [
    {
      label: 'Gets through',
      title: 'Through unhurt and unheard',
      detail: 'No intruder is hit, and no alarm fires.',
      total: avoiding(odds.through, [
        { label: 'An intruder is hit', amount: odds.unhurt - 1, rule: 'T4' },
        { label: 'An alarm fires', amount: odds.unheard - 1, rule: 'T4' },
      ]),
    },
    {
      label: 'Unhurt',
      title: 'No intruder is hit',
      detail: 'Any hit counts, but not one on his gear.',
      total: avoiding(odds.unhurt, hits),
    },
    {
      label: 'Unheard',
      title: 'No alarm fires',
      detail: 'A silent alarm or a trigger counts too.',
      total: avoiding(odds.unheard, alarms),
    },
  ]
}

/** "exact", or "±0.3% at most, over 100,000 trials". A chance of a half has the widest margin. */
export const methodOf = (odds: Pick<SiteOdds, 'simulated'>): string =>
  odds.simulated
    ? `${marginText(marginIn(odds, 0.5))} at most, over ${counted(odds.simulated.trials, 'trial')}`
    : 'exact'

export const methodSentence = (odds: Pick<SiteOdds, 'simulated'>): string =>
  `The odds are ${odds.simulated ? 'simulated: ' : ''}${methodOf(odds)}.`

export const explained = ({ label, title, detail, total }: ChanceBreakdown, odds: SiteOdds): ExplainedChance => ({
  label,
  says: `${title} on ${percent(total.value)} of the walks by this script. ${detail} ${methodSentence(odds)}`,
  total,
  rule: 'T4',
  simulated: odds.simulated,
})
