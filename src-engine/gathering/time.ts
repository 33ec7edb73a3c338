import { counted } from '../base/words'
import { total, type Line, type Total } from '../rules/total'
import type { Gathering } from './gathering'
import { TO_RITUAL } from './pour'

/** G5, P7: a half action for each donor or death. Branches work at the same time, so the slowest one sets the pace. */
export function gatheringTime({ flows, setup }: Gathering): Total {
  const pulls = flows.map(() => 0)
  const halfActions = flows.map(() => 0)
  const slowestFeeder = new Map<number, number>()

  for (let i = flows.length - 1; i >= 0; i--) {
    const { into, source, heads } = flows[i]!
    halfActions[i] = pulls[i]! + (halfActions[slowestFeeder.get(i) ?? -1] ?? 0)
    if (into !== TO_RITUAL && source.list === 'characters') pulls[into]! += heads
    if (halfActions[i]! > (halfActions[slowestFeeder.get(into) ?? -1] ?? 0)) slowestFeeder.set(into, i)
  }

  const lines: Line[] = []
  for (let i = slowestFeeder.get(TO_RITUAL); i !== undefined; i = slowestFeeder.get(i)) {
    const label = `${flows[i]!.source.record.name} pulls from ${counted(pulls[i]!, 'person', 'people')}`
    lines.push({ label, amount: pulls[i]! * setup.rules.halfActionSeconds, rule: 'G5' })
  }
  return total('seconds', lines.toReversed())
}
