import { sumBy } from '../../base/arithmetic'
import { counted, figure } from '../../base/words'
import { personIn } from '../../campaign/campaign'
import { note, type Problem } from '../../campaign/problem'
import { breakdownOf } from '../../gathering/breakdown'
import { freePlacesIn } from '../../gathering/vacancies'
import { availableIn, type RitualPlan } from '../plan'

/** What most holds back a ritual that is short. */
export function bottleneckOf(plan: RitualPlan): Problem {
  const { setup, runs, cost, flows, supply } = plan
  const { channel, rounds, ley } = runs[0]!
  const leader = setup.leader!.name
  if (channel * rounds + ley.amount < cost.value) {
    const most = `${figure(channel * rounds)} P.P.E. in ${rounds} rounds`
    return note('G2', `The channel: ${leader} can take in only ${most}, however much is offered.`)
  }
  if (!setup.rules.participants && supply >= flows[0]!.room)
    return note('G6', `A full mage: all energy must pass through ${leader}, who has no room for more.`)

  const { mages } = breakdownOf(plan)
  const [fullest, { stranded }] = [...mages].toSorted(([, a], [, b]) => b.stranded - a.stranded)[0]!
  const behind = setup.sources.get(fullest)!.record.name
  const full = note('G6', `A full mage: ${figure(stranded)} P.P.E. is wasted, since ${behind} can hold no more.`)
  if (stranded >= cost.value - availableIn(plan)) return full

  const everyone = sumBy([...setup.sources.values()], (source) => personIn(source)?.count ?? 0)
  const idle = everyone - sumBy(flows, ({ role, heads }) => (role === 'object' ? 0 : heads))
  const hasSlot = [...mages.values()].some(({ freeSlots, passes }) => passes && freeSlots > 0)
  if (freePlacesIn(plan) === 0 && !hasSlot) {
    const circle = setup.rules.participants ? ' and the circle is full' : ''
    const leftOut = idle > 0 ? `, and ${counted(idle, 'person is', 'people are')} left out` : ''
    return note('G5', `No free slots: every mage has all the donors that he can coordinate${circle}${leftOut}.`)
  }
  if (stranded > 0) return full
  if (idle === 0)
    return note('R4', 'Too little is offered: everyone on the scene gives, and nothing is lost on the way.')
  const who = `${counted(idle, 'person', 'people')} on the scene ${idle === 1 ? 'gives' : 'give'}`
  return note('R4', `Too little is offered: ${who} nothing.`)
}
