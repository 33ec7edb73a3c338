import { Immer } from 'immer'
import type { Campaign } from '../campaign'
import { danglingIn } from '../references'
import { repairReferences } from './records'

/** The main process changes its copy in place. */
const { produce } = new Immer({ autoFreeze: false })

/** Without whatever names a record that is not there. A donor who gave to one stays on the scene, not linked. */
export function withSoundReferences(campaign: Campaign): Campaign {
  const dangling = danglingIn(campaign)
  if (dangling.length === 0) return campaign
  return produce(campaign, (draft) => {
    for (const { list, owner, path } of dangling) {
      if (list !== 'rituals' || path.at(-1) !== 'to') continue
      const { links, present } = draft.rituals.byId.get(owner)!
      const { from } = links[path[1] as number]!
      if (!present.includes(from)) present.push(from)
    }
    repairReferences(draft)
  })
}
