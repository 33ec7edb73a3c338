// An evening's booklet: the contents, and then each chapter's own sheet with the GM's notes on it.
import { promiseTimeout } from '@vueuse/core'
import type { SheetJob } from '#contract'
import { chaptersOf, type ListedChapter } from '#engine/sheets/booklet'
import { block, type Block } from '../block'
import { gmBlocks } from '../gm/gm-blocks'
import { proseBlocks } from '../prose'
import { runSheetBlocks } from '../ritual/blocks'
import SheetHeading from '../SheetHeading.vue'
import SheetTitle from '../SheetTitle.vue'
import ContentsRow from './ContentsRow.vue'

const anchorOf = (index: number) => `chapter-${index + 1}`

export async function bookletBlocks(job: SheetJob, signal: AbortSignal): Promise<Block[]> {
  const booklet = job.campaign.booklets.byId.get(job.order.booklet!)!
  const [chapters, section] = [chaptersOf(job.campaign, booklet), booklet.name]
  const heading = (title: string) => block(SheetHeading, { title }, { section, keepsWithNext: true })
  const notes = proseBlocks(booklet.notes, section)
  const blocks = [
    block(SheetTitle, { kicker: 'Booklet, for the GM', title: booklet.name }, { section, startsPage: true }),
    heading('Contents'),
    ...chapters.map((chapter, i) => block(ContentsRow, { chapter, number: i + 1, anchor: anchorOf(i) }, { section })),
    ...(notes.length > 0 ? [heading('For the evening'), ...notes] : []),
  ]

  for (const [i, chapter] of chapters.entries()) {
    if (signal.aborted) break
    const [title, ...rest] = await sheetOf(chapter, job)
    blocks.push({ ...title!, anchor: anchorOf(i) }, ...proseBlocks(chapter.notes, chapter.title), ...rest)
    await promiseTimeout(0)
  }
  return blocks
}

/** Its first block is its title. */
async function sheetOf({ ritual, site, title }: ListedChapter, { campaign, order }: SheetJob): Promise<Block[]> {
  if (ritual !== undefined) return runSheetBlocks(campaign, campaign.rituals.byId.get(ritual)!)
  if (site === undefined)
    return [block(SheetTitle, { kicker: 'Notes', title }, { section: title, keepsWithNext: true })]
  return gmBlocks({ campaign, order: { ...order, kind: 'gm', sites: [site], hasLibrary: false, ward: undefined } })
}
