import { createCarrier } from '../canvas/carrier'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useNotices } from '../shell/notices'
import { dropsOf, type Load, type Target } from './drops'
import { useRitual } from './ritual-store'

export const sourceCarrier = createCarrier<Load>()

/** What each target would do with this load, in the open ritual. */
export function dropsFor(load: Load) {
  const { setup, stands, verdict } = useRitual()
  return dropsOf(load, { campaign: useOpenCampaign().campaign, setup: setup!, stands, mages: verdict?.mages })
}

export function place(load: Load, target: Target): void {
  const { edit, caption } = dropsFor(load)(target)
  if (edit) useOpenCampaign().perform(edit)
  else if (target.kind !== 'away') useNotices().show({ message: `${caption}.` })
}
