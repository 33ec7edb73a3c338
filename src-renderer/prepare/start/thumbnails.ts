import { startersCampaign, type Starter } from '#engine/import/starters'
import { planRitual } from '#engine/ritual/plan'
import { setUpRitual } from '#engine/ritual/setup'
import { verdictOf } from '#engine/ritual/verdict/verdict'
import type { Diagram } from '../../canvas/diagram'
import { diagramOf } from '../../pictures/circle/diagram'
import { planDiagram } from '../../pictures/plan/diagram'

/** The starter's own picture. */
export function thumbnailOf({ list, id }: Starter): Diagram {
  const campaign = startersCampaign()
  if (list === 'sites') return planDiagram(campaign, campaign.sites.byId.get(id)!, { width: 420, height: 420 })
  const setup = setUpRitual(campaign, campaign.rituals.byId.get(id)!)
  return diagramOf(setup, verdictOf(planRitual(setup)), { isLabelled: false })
}
