// The GM's sheet: for each site its keyed plan, its wards thing by thing, and its bill of work.
import type { SheetJob } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import type { Site } from '#engine/campaign/records/site'
import { counted } from '#engine/base/words'
import { briefsIn, libraryBrief, type Brief } from '#engine/sheets/brief'
import { libraryChapter, siteChapters, type SiteChapter } from '#engine/sheets/chapters'
import { keysOf } from '#engine/site/keys'
import { billOf } from '#engine/site/bill'
import { storedImage } from '../../canvas/stored-image'
import { planDiagram } from '../../pictures/plan/diagram'
import { block, type Block } from '../block'
import { proseBlocks } from '../prose'
import SheetHeading from '../SheetHeading.vue'
import SheetTitle from '../SheetTitle.vue'
import KeyedPlan from './KeyedPlan.vue'
import PrintedBill from './PrintedBill.vue'
import WardBrief from './WardBrief.vue'

const KICKER = 'Ward sheet, for the GM'
const LIBRARY = 'Library of phrases'
/** In CSS pixels. A plan of many things takes the rest of the first page. */
const PLAN = { width: 690, height: 430, pageHeight: 760 }
const CROWDED = 20

export async function gmBlocks({ campaign, order }: SheetJob): Promise<Block[]> {
  const sites = await Promise.all(
    siteChapters(campaign, order).map((chapter) => siteBlocks(campaign, chapter, order.ward === undefined)),
  )
  const phrases = libraryChapter(campaign, order).map(libraryBrief)
  if (phrases.length === 0) return sites.flat()
  const title = { kicker: KICKER, title: LIBRARY, summary: counted(phrases.length, 'phrase') }
  return [
    ...sites.flat(),
    block(SheetTitle, title, { section: LIBRARY, startsPage: true, keepsWithNext: true }),
    ...phrases.flatMap((brief) => wardBlocks(brief, LIBRARY)),
  ]
}

async function siteBlocks(
  campaign: Campaign,
  { setup, wards, warded }: SiteChapter,
  isWhole: boolean,
): Promise<Block[]> {
  const { site } = setup
  const keys = keysOf(site)
  const section = site.name
  const summary =
    wards.length === 0 ? 'No wards yet' : `${counted(wards.length, 'ward')} on ${counted(warded.length, 'thing')}`
  const heading = (props: InstanceType<typeof SheetHeading>['$props']) =>
    block(SheetHeading, props, { section, keepsWithNext: true })
  const briefOf = briefsIn(setup)
  const bills = billOf(campaign, wards)

  return [
    block(
      SheetTitle,
      { kicker: KICKER, title: site.name, summary },
      { section, startsPage: true, keepsWithNext: true },
    ),
    ...(isWhole ? [...(await planBlocks(campaign, site)), ...proseBlocks(site.notes, section)] : []),
    ...warded.flatMap(({ thing, wards: borne }) => [
      heading({
        title: thing.name,
        mark: isWhole ? keys.get(thing.id) : undefined,
        aside: thing.kind,
      }),
      ...borne.flatMap((ward) => wardBlocks(briefOf(ward), `${thing.name}, ${section}`)),
    ]),
    ...(bills.length > 0 ? [heading({ title: 'Bill of work' })] : []),
    ...bills.map((bill) => block(PrintedBill, { bill }, { section })),
  ]
}

async function planBlocks(campaign: Campaign, site: Site): Promise<Block[]> {
  const image = await storedImage(site.floors[0]!.image)
  if (site.things.length === 0 && !image) return []
  const height = site.things.length > CROWDED ? PLAN.pageHeight : PLAN.height
  const diagram = planDiagram(campaign, site, { image, width: PLAN.width, height })
  return [block(KeyedPlan, { diagram }, { section: site.name })]
}

/** Long notes follow the ward instead of being part of it, so that they can run over a page while it stays whole. */
function wardBlocks(brief: Brief, section: string): Block[] {
  const isShort = brief.notes.length <= 600 && brief.notes.split('\n').length <= 8
  return [
    block(WardBrief, { brief, notes: isShort ? brief.notes : '' }, { section }),
    ...(isShort ? [] : proseBlocks(brief.notes, section)),
  ]
}
