import type { Id } from '#engine/base/fields'
import type { Campaign } from '#engine/campaign/campaign'
import type { Site } from '#engine/campaign/records/site'
import type { PlayersView } from '#engine/sheets/players-view'
import { setUpSite } from '#engine/site/setup'
import type { Diagram } from '../../canvas/diagram'
import { boundsOf, type Bounds } from '../../canvas/geometry'
import { paintPlan } from './paint-plan'
import { extentOfPlan, planOf } from './picture'
import { spotOf } from './shapes'

const MOST_PIXELS_PER_FOOT = 10
const MARGIN = { x: 70, y: 56 }

/** The room that a plan has, in CSS pixels. It is as wide as that and no taller, and its letters are sized for it. */
export interface PlanSize {
  width: number
  height: number
  /** Lets it lie on its side in that room, if it is much larger so. */
  mayTurn?: boolean
}

export interface PlanOrder extends PlanSize {
  /** Absent for the first. */
  floor?: Id
  /** That floor's own picture, to go underneath. */
  image?: HTMLImageElement
}

export interface ScaledPlan extends Diagram {
  /** The part within these bounds, for one tile. Undefined if nothing is drawn there. */
  part(bounds: Bounds): Diagram | undefined
}

type SeenFloor = PlayersView['floors'][number]

/** One floor as the players may see it, fitted to a size. */
export const playersPlanDiagram = (floor: SeenFloor, { width }: PlanSize): Diagram =>
  playersPlanAtScale(floor, width / 200)

/** The same at a fixed scale: an inch to five feet is 96 / 5. The grid's lines are whole squares from its bounds' corner. */
export function playersPlanAtScale({ name, walls }: SeenFloor, pixelsPerFoot: number): ScaledPlan {
  const lines = walls.map(({ from, to }) => [from, to].map((at) => spotOf(at, pixelsPerFoot)))
  const whole: Diagram = {
    title: name,
    bounds: boundsOf([{ x: 0, y: 0 }, ...lines.flat()], MARGIN),
    paint: (brush) => lines.forEach((line) => brush.line(line, { stroke: brush.ink.text, width: 3 })),
  }
  return { ...whole, part: (bounds) => ({ ...whole, bounds }) }
}

/** One floor for the GM, with each warded thing's key letter. */
export function planDiagram(campaign: Campaign, site: Site, order: PlanOrder): Diagram {
  const { image, width, height } = order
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
