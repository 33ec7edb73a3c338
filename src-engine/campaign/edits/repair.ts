// Mends what an edit could leave in version 1, which checked neither ids nor references.
import { Immer } from 'immer'
import type { Campaign } from '../campaign'
import type { Id } from '../../base/fields'
import { danglingIn } from '../references'
import { idMaker } from './naming'
import { repairReferences } from './records'

/** The main process changes its copy in place. */
const { produce } = new Immer({ autoFreeze: false })

export const repaired = (campaign: Campaign): Campaign => withoutDangling(withoutRepeats(campaign))

const withoutRepeats = (campaign: Campaign): Campaign =>
  produce(campaign, (draft) => {
    for (const site of campaign.sites.byId.values()) {
      for (const list of ['things', 'wards'] as const) {
        const seen = new Set<Id>()
        const freshId = idMaker(site[list].map(({ id }) => id))
        site[list].forEach(({ id, name }, i) => {
          if (seen.has(id)) draft.sites.byId.get(site.id)![list][i]!.id = freshId(undefined, name)
          seen.add(id)
        })
      }
    }
  })

/** A donor who gave to a record that is not there stays on the scene, not linked. */
function withoutDangling(campaign: Campaign): Campaign {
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
