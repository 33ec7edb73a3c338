// The GM's sheet: for each site its floors' plans, one table of its wards, their entries room by room, and its bill of work.
import type { SheetJob } from '#contract'
import { counted } from '#engine/base/words'
import { briefsIn, libraryBrief } from '#engine/sheets/brief'
import { libraryChapter, siteChapters, type SiteChapter } from '#engine/sheets/chapters'
import type { Breaks } from '#engine/sheets/paginate'
import { runningOrderOf } from '#engine/sheets/running-order'
import { billOf } from '#engine/site/bill'
import { block, type Block } from '../block'
import { proseBlocks } from '../prose'
import SheetHeading from '../SheetHeading.vue'
import SheetTitle from '../SheetTitle.vue'
import { entryBlocks, wardBlocks } from './entry-blocks'
import { planBlocks } from './plan-blocks'
import PrintedBill from './PrintedBill.vue'
import { tableBlocks } from './table-blocks'

const KICKER = 'Ward sheet, for the GM'
const LIBRARY = 'Library of phrases'
/** A site's notes go above its first plan if they are no longer than this. */
const LONGEST_BLURB = 400

export async function gmBlocks(job: SheetJob): Promise<Block[]> {
  const { campaign, order } = job
  const sites = await Promise.all(siteChapters(campaign, order).map((chapter) => siteBlocks(job, chapter)))
  const phrases = libraryChapter(campaign, order).map(libraryBrief)
  if (phrases.length === 0) return sites.flat()
  const title = { kicker: KICKER, title: LIBRARY, summary: counted(phrases.length, 'phrase') }
  return [
    ...sites.flat(),
    block(SheetTitle, title, { section: LIBRARY, startsPage: true, keepsWithNext: true }),
    ...phrases.flatMap((brief) => wardBlocks({ brief, place: brief.place }, { section: LIBRARY })),
  ]
}

async function siteBlocks(job: SheetJob, chapter: SiteChapter): Promise<Block[]> {
  const { setup, wards, warded } = chapter
  const { name: section, notes } = setup.site
  const isWhole = job.order.ward === undefined
  const summary =
    wards.length === 0 ? 'No wards yet' : `${counted(wards.length, 'ward')} on ${counted(warded.length, 'thing')}`
  const title = { kicker: KICKER, title: section, summary }
  const isBlurb = notes.length <= LONGEST_BLURB && !notes.includes('\n')
  const plans = isWhole ? await planBlocks(job, setup, { title, blurb: isBlurb ? notes : '' }) : []

  const briefOf = briefsIn(setup)
  const told = runningOrderOf(chapter).map((each) => ({ ...each, brief: briefOf(each.ward) }))
  const hasSamples = told.some(({ brief }) => [brief.damage, ...brief.facts].some((figure) => figure?.isSample))
  const ending = { squeezesIn: true }
  const bills = billOf(job.campaign, wards).map((bill) => block(PrintedBill, { bill }, { section, ...ending }))
  const samples = hasSamples ? '* a sample figure, not the book’s' : undefined
  const under = (heading: { title: string; aside?: string }, blocks: Block[], breaks?: Breaks) =>
    blocks.length > 0 ? [block(SheetHeading, heading, { section, keepsWithNext: true, ...breaks }), ...blocks] : []

  return [
    ...(plans.length > 0 ? plans : [block(SheetTitle, title, { section, startsPage: true, keepsWithNext: true })]),
    ...(isWhole && !(isBlurb && plans.length > 0) ? proseBlocks(notes, section) : []),
    ...under({ title: 'At a glance', aside: samples }, tableBlocks(setup, told)),
    ...under({ title: 'Room by room' }, entryBlocks(setup, told, isWhole)),
    ...under({ title: 'Bill of work' }, bills, ending),
  ]
}
