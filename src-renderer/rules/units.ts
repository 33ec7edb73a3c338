import type { Units } from '#engine/explain/units'
import { resolveRules } from '#engine/rules/rules'
import { useOpenCampaign } from '../campaign/open-campaign'

/** Feet or metres, for a view that has no resolved rules to hand. */
export const campaignUnits = (): Units => resolveRules(useOpenCampaign().campaign.rules).units
