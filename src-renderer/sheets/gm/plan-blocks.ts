import type { SheetJob } from '#contract'
import { distanceText } from '#engine/base/words'
import type { Floor } from '#engine/campaign/records/floor'
import type { Paper } from '#engine/sheets/order'
import { roomsOn } from '#engine/site/floors'
import type { SiteSetup } from '#engine/site/setup'
import { storedImage } from '../../canvas/stored-image'
import { planDiagram } from '../../pictures/plan/diagram'
import { block, type Block } from '../block'
import PlanPage from './PlanPage.vue'

type Opening = Required<Pick<InstanceType<typeof PlanPage>['$props'], 'title' | 'blurb'>>

/** In CSS pixels: a page's body, and what one line of each heading takes from it. Under more, the plan shrinks. */
const BODIES: Record<Paper, { width: number; height: number }> = {
  letter: { width: 710, height: 920 },
  a4: { width: 688, height: 985 },
}
const HEIGHTS = { title: 90, heading: 42, line: 20 }
const LETTERS_A_LINE = 110

function heightText({ heightFeet }: Floor, { rules }: SiteSetup): string | undefined {
  if (heightFeet === 0) return undefined
  return `${distanceText(Math.abs(heightFeet), rules)} ${heightFeet > 0 ? 'up' : 'down'}`
}

/** A page for each floor that has anything to draw. The first has the site's title. */
export function planBlocks({ campaign, order }: SheetJob, setup: SiteSetup, opening: Opening): Promise<Block[]> {
  const { site, things } = setup
  const body = BODIES[order.paper]
  const openingHeight = HEIGHTS.title + HEIGHTS.line * Math.ceil(opening.blurb.length / LETTERS_A_LINE)
  const isDrawn = ({ id, image, walls }: Floor) =>
    image || walls.length > 0 || roomsOn(site, id).length > 0 || things.some(({ floor }) => floor === id)

  return Promise.all(
    site.floors.filter(isDrawn).map(async (floor, i) => {
      const heading = site.floors.length > 1 ? { title: floor.name, aside: heightText(floor, setup) } : undefined
      const height = body.height - (i === 0 ? openingHeight : 0) - (heading ? HEIGHTS.heading : 0)
      const image = await storedImage(floor.image)
      const diagram = planDiagram(campaign, site, { ...body, height, floor: floor.id, image, mayTurn: true })
      const props = { diagram, heading, ...(i === 0 && opening) }
      return block(PlanPage, props, { section: site.name, startsPage: true })
    }),
  )
}
