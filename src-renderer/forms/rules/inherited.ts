import type { RuleChoices } from '#engine/rules/choices'
import { useOpenCampaign } from '../../state/open-campaign'

/** What lies under some choices. An override is a ritual's, a casting's or a site's, and lies over the campaign's. */
export const inheritedBy = (isOverride: boolean): RuleChoices | undefined =>
  isOverride ? useOpenCampaign().campaign.rules : undefined
