import type { Campaign } from '#engine/campaign/campaign'
import type { Site } from '#engine/campaign/records/site'
import { setUpSite } from '#engine/site/setup'
import type { Diagram } from '../../canvas/diagram'
import { boundsOf } from '../../canvas/geometry'
import { paintPlan } from './paint-plan'
import { extentOfPlan, planOf } from './picture'
import { spotOf } from './shapes'

const MOST_PIXELS_PER_FOOT = 10
const MARGIN = { x: 70, y: 56 }

export interface PlanOrder {
  /** The GM's floor plan, to go underneath. */
  image?: HTMLImageElement
  /** The room that it has, in CSS pixels. Its letters are sized for that. */
  width?: number
  height?: number
}

/** The plan with each warded thing's key letter. */
export function planDiagram(campaign: Campaign, site: Site, order: PlanOrder): Diagram {
  const { image, width = 700, height = 480 } = order
  const setup = setUpSite(campaign, site)
  const extent = extentOfPlan(setup, image)
  const feet = boundsOf(extent.map((at) => spotOf(at, 1)))
  const pixelsPerFoot = Math.min(
    MOST_PIXELS_PER_FOOT,
    (width - 2 * MARGIN.x) / (feet.right - feet.left),
    (height - 2 * MARGIN.y) / (feet.bottom - feet.top),
  )

  const picture = planOf(setup, pixelsPerFoot, { image, isKeyed: true })
  const spots = [
    ...extent.map((at) => spotOf(at, pixelsPerFoot)),
    ...picture.tokens.flatMap((token) => [token, ...token.badges.map(({ x, y }) => ({ x, y: y + MARGIN.y / 3 }))]),
  ]
  const tight = boundsOf(spots, MARGIN)
  const slack = Math.max(0, width - (tight.right - tight.left)) / 2
  const bounds = { ...tight, left: tight.left - slack, right: tight.right + slack }
  return { title: `Plan of ${site.name}`, bounds, paint: (brush) => paintPlan(brush, { picture, frame: bounds }) }
}
