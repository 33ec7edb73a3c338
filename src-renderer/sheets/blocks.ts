// A sheet's content as blocks, none of which is ever split between pages.
import type { SheetJob } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import type { Site } from '#engine/campaign/records/site'
import { counted } from '#engine/explain/words'
import { groupedBy } from '#engine/grouped-by'
import { appraise, type Appraisal } from '#engine/ward/appraisal'
import type { WardSetup } from '#engine/ward/setup'
import { entriesOfLibrary, entriesOfSite, setUpEntry, type WardEntry } from '../wards/entries'

export interface SheetWard {
  entry: WardEntry
  setup: WardSetup
  appraisal: Appraisal
}

export type Block = {
  /** The site, or the library. Each begins a new page. */
  section: string
} & (
  | { kind: 'title'; summary: string; notes: string }
  /** The first ward on each thing carries the thing's heading, so that the two stay together. */
  | { kind: 'ward'; ward: SheetWard; isFirstOnBearer: boolean }
)

export function blocksOf({ campaign, order }: SheetJob): Block[] {
  const sites = order.sites.flatMap((id) => siteBlocks(campaign, campaign.sites.byId.get(id)!))
  return order.hasLibrary ? [...sites, ...libraryBlocks(campaign)] : sites
}

function sheetWard(campaign: Campaign, entry: WardEntry): SheetWard {
  const setup = setUpEntry(campaign, entry)
  return { entry, setup, appraisal: appraise(setup) }
}

function siteBlocks(campaign: Campaign, site: Site): Block[] {
  const wards = entriesOfSite(site).map((entry) => sheetWard(campaign, entry))
  const byBearer = groupedBy(wards, ({ entry }) => entry.site && entry.record.on)
  const ppe = wards.reduce((sum, { appraisal }) => sum + appraisal.ppe.value, 0)
  const summary =
    wards.length === 0
      ? 'No wards yet'
      : `${counted(wards.length, 'ward')} on ${counted(byBearer.size, 'bearer')}, ${counted(ppe, 'P.P.E.', 'P.P.E.')} in all`

  const section = site.name
  const inSequence = (a: SheetWard, b: SheetWard) => (a.appraisal.phrase.number ?? 0) - (b.appraisal.phrase.number ?? 0)
  return [
    { section, kind: 'title', summary, notes: site.notes },
    ...site.things.flatMap(({ id }) =>
      (byBearer.get(id) ?? [])
        .toSorted(inSequence)
        .map((ward, i): Block => ({ section, kind: 'ward', ward, isFirstOnBearer: i === 0 })),
    ),
  ]
}

function libraryBlocks(campaign: Campaign): Block[] {
  const section = 'Library of phrases'
  const wards = entriesOfLibrary(campaign).map((entry) => sheetWard(campaign, entry))
  return [
    { section, kind: 'title', summary: counted(wards.length, 'phrase'), notes: '' },
    ...wards.map((ward): Block => ({ section, kind: 'ward', ward, isFirstOnBearer: false })),
  ]
}

/** Fills each page in turn. A block taller than a page gets one to itself, and runs on. */
export function paginate(blocks: Block[], heights: number[], pageHeight: number): Block[][] {
  const pages: Block[][] = []
  let used = 0
  blocks.forEach((block, i) => {
    if (block.kind === 'title' || used + heights[i]! > pageHeight) {
      pages.push([])
      used = 0
    }
    pages.at(-1)!.push(block)
    used += heights[i]!
  })
  return pages
}
