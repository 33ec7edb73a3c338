// G2: remedies that rule the leader's channel wider. It caps both the circle and what he takes in a round.
import { LIMITS } from '../../base/fields'
import { figure } from '../../base/words'
import { coversCost, leastEnough } from '../balance'
import { replanned, type Plan } from '../plan'
import type { Revision } from '../revision'
import { moreCultists, type RemedyOf } from './newcomers'

const widened = ({ setup }: Plan, channel: number, revision: Revision = {}): Revision => ({
  ...revision,
  sources: [...(revision.sources ?? []), { list: 'characters', record: { ...setup.leader!, channel } }],
})

const leastChannel = (plan: Plan, revision?: Revision): number | undefined =>
  leastEnough(plan.runs[0]!.channel + 1, LIMITS.ppe, (tried) =>
    coversCost(replanned(plan, widened(plan, tried, revision))),
  )

const rulingText = ({ setup }: Plan, channel: number) =>
  `that ${setup.leader!.name} can channel ${figure(channel)} a round`

/** Alone if that is enough; otherwise with the cultists for whom the circle has no room. */
export const widerChannel: RemedyOf = (plan, newcomers) => {
  const alone = leastChannel(plan)
  if (alone !== undefined) return { label: `Rule ${rulingText(plan, alone)}`, revision: widened(plan, alone) }
  if (moreCultists(plan, newcomers)) return undefined

  const cultists = moreCultists(replanned(plan, widened(plan, LIMITS.ppe)), newcomers)
  const channel = cultists && leastChannel(plan, cultists.revision)
  if (!cultists || channel === undefined) return undefined
  return {
    label: `${cultists.label}, and rule ${rulingText(plan, channel)}`,
    revision: widened(plan, channel, cultists.revision),
  }
}
