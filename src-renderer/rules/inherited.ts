import type { RuleChoices } from '#engine/campaign/records/rule-choices'
import { resolveRules, type Rules } from '#engine/rules/rules'
import { useOpenCampaign } from '../campaign/open-campaign'

/** The rules that these choices come to. An override is a ritual's or a site's, and lies over the campaign's. */
export const rulesUnder = (choices: RuleChoices, isOverride: boolean): Rules =>
  resolveRules(isOverride ? useOpenCampaign().campaign.rules : undefined, choices)
