import { counted, figure, percent, timeSpan } from '../../base/words'
import type { RuleId } from '../../rules/catalog'
import { gatheringTime } from '../verdict/gathering-time'
import { luckIn, provisoOf } from '../verdict/luck'
import type { Plan } from '../plan'
import { sabotageOf } from '../sabotage/sabotage'
import { interruptionsText, lastRoundText, strikesText } from '../sabotage/sabotage-words'
import { blowText, threatText } from './threat-words'
import { inRoundOrder } from '../threats'
import { timelinesOf } from './timeline'

export interface TroubleNote {
  rule: RuleId
  text: string
}

/** What the heroes can do to this ritual, in sentences for the table. Figures are for its shortest length. */
export function troubleNotes(plan: Plan): TroubleNote[] {
  const { setup, runs, cost } = plan
  const { leakPercent, ruinSeconds } = setup.rules
  const { isGroup, ley, minutes } = runs[0]!
  const [timelines, sabotage, gathering] = [timelinesOf(plan), sabotageOf(plan), gatheringTime(plan).value]
  const atShortest = runs.length > 1 ? ` if it lasts ${minutes} min` : ''
  const fromLey = Math.min(ley.amount, cost.value)

  const notes: [RuleId, string | false | undefined][] = [
    ['G5', gathering > 0 && `Gathering from donors takes ${timeSpan(gathering)}, before round 1.`],
    [
      'R5',
      fromLey > 0 &&
        `The leader can draw ${figure(fromLey)} from the ley, which never leaks; so ${figure(cost.value - fromLey)} must be gathered${atShortest}.`,
    ],
    [
      'R7',
      `An interruption of the leader pauses the clock, and leaks ${isGroup ? `${leakPercent}% of what is gathered` : 'nothing, as he works alone'}.`,
    ],
    [
      'R7',
      `One of over ${ruinSeconds} seconds ruins the ritual, as does removing him. What is left carries only to an immediate restart.`,
    ],
    [
      'R6',
      'Losing anyone else lowers only what is still to come: his figure, for the share of the rounds that are left.',
    ],
    [
      'R7',
      sabotage &&
        `Interruptions that it survives${provisoOf(true, { ...luckIn(plan), threats: false })} at the worst moment${atShortest && `,${atShortest}`}: ${interruptionsText(sabotage.lengths[0]!.interruptions).toLowerCase()}.`,
    ],
    [
      'R6',
      sabotage?.fewest &&
        `It fails${provisoOf(false, luckIn(plan))} without ${counted(sabotage.fewest.heads, 'person', 'people')}: ${strikesText(sabotage.fewest.strikes, setup)}. That works ${lastRoundText(sabotage.lengths[0]!.lastRound).toLowerCase()}${atShortest}.`,
    ],
    ...inRoundOrder(setup.ritual.threats).map(([i, threat]): [RuleId, string] => [
      'R8',
      `After round ${threat.round}, ${percent(threat.chance)}: ${threatText(threat, setup)}. ${blowText(i, threat, timelines)}`,
    ]),
  ]
  return notes.flatMap(([rule, text]) => (text ? { rule, text } : []))
}
