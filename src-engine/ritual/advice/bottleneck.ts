import { sumBy } from '../../base/arithmetic'
import { headsOf } from '../../campaign/campaign'
import { note, type Problem } from '../../campaign/problem'
import { counted, figure } from '../../base/words'
import { availableIn, freePlacesIn, supplyOf } from '../balance'
import { flowOf } from '../verdict/flow'
import type { Plan } from '../plan'
import { personAt } from '../setup'

/** What most holds back a ritual that is short. */
export function bottleneckOf(plan: Plan): Problem {
  const { setup, runs, cost, streams } = plan
  const { channel, rounds, ley } = runs[0]!
  if (channel * rounds + ley.amount < cost.value) {
    const most = figure(channel * rounds)
    return note(
      'G2',
      `The channel: ${setup.leader?.name} can take in only ${most} P.P.E. in ${rounds} rounds, however much is offered.`,
    )
  }

  const { mages } = flowOf(plan)
  const [fullest] = [...mages]
    .filter(([, { stranded }]) => stranded > 0)
    .toSorted(([, a], [, b]) => b.stranded - a.stranded)
  const shortfall = cost.value - availableIn(plan)
  const leaderIsFull = streams[0] && !setup.rules.participants && supplyOf(plan) >= streams[0].room
  if (leaderIsFull)
    return note('G6', `A full mage: all energy must pass through ${setup.leader?.name}, who has no room for more.`)

  const full =
    fullest &&
    note(
      'G6',
      `A full mage: ${figure(fullest[1].stranded)} P.P.E. is stranded behind ${personAt(setup, fullest[0])?.name}.`,
    )
  if (full && fullest[1].stranded >= shortfall) return full

  const everyone = sumBy([...setup.sources.values()], (source) => (source.list === 'characters' ? headsOf(source) : 0))
  const idle = everyone - sumBy(streams, ({ source, heads }) => (source.list === 'characters' ? heads : 0))
  const hasSlot = [...mages.values()].some(({ freeSlots, passes }) => passes && freeSlots > 0)
  if (freePlacesIn(plan) === 0 && !hasSlot) {
    const leftOut = idle > 0 ? `, and ${counted(idle, 'person is', 'people are')} left out` : ''
    return note(
      'G5',
      `No free slots: every mage has all the donors that he can coordinate${setup.rules.participants ? ' and the circle is full' : ''}${leftOut}.`,
    )
  }
  return (
    full ??
    note(
      'R4',
      idle > 0
        ? `Too little is offered: ${counted(idle, 'person', 'people')} on the scene ${idle === 1 ? 'gives' : 'give'} nothing.`
        : 'Too little is offered: everyone on the scene gives, and nothing is lost on the way.',
    )
  )
}
