import { createCarrier } from '../canvas/carrier'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useNotices } from '../shell/notices'
import { dropsOf, isAt, type Load, type Target } from './drops'
import { useRitual } from './ritual-store'

export const sourceCarrier = createCarrier<Load>()

/** What each target would do with this load, in the open ritual. */
export function dropsFor(load: Load) {
  const { setup, stands, verdict } = useRitual()
  return dropsOf(load, { campaign: useOpenCampaign().campaign, setup: setup!, stands, mages: verdict?.mages })
}

export function place(load: Load, target: Target): void {
  const { edit, caption, berth } = dropsFor(load)(target)
  if (!edit) return target.kind === 'away' ? undefined : useNotices().show({ message: `${caption}.` })
  useOpenCampaign().perform(edit)

  // Of a split crowd, the part that has just moved is the one that the GM has in mind.
  const store = useRitual()
  const { id } = load.source.record
  const moved = store.stands.find((stand) => stand.source.record.id === id && isAt(stand, berth))
  if (berth && moved && store.selectedSource?.record.id === id) store.select(moved)
}
