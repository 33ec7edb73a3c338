// A sheet's content as blocks, none of which is ever split between pages.
import type { SheetJob } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import type { Site } from '#engine/campaign/records/site'
import { counted } from '#engine/explain/words'
import { groupedBy } from '#engine/grouped-by'
import { appraise } from '#engine/ward/appraisal'
import { entriesOfLibrary, entriesOfSite, setUpEntry, type WardEntry } from '../wards/entries'
import { block, type Block } from './block'
import { proseBlocks } from './prose'
import type { SheetWard } from './sheet-ward'
import SheetHeading from './SheetHeading.vue'
import SheetTitle from './SheetTitle.vue'
import WardCard from './WardCard.vue'

export async function blocksOf({ campaign, order }: SheetJob): Promise<Block[]> {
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
    block(SheetTitle, { kicker: 'Ward sheet', title: section, summary }, { section, startsPage: true }),
    ...proseBlocks(site.notes, section),
    ...site.things.flatMap(({ id, kind }) => {
      const borne = byBearer.get(id)?.toSorted(inSequence)
      if (!borne) return []
      return [
        block(SheetHeading, { title: borne[0]!.setup.bearer.name!, aside: kind }, { section, keepsWithNext: true }),
        ...borne.map((ward) => block(WardCard, ward, { section })),
      ]
    }),
  ]
}

function libraryBlocks(campaign: Campaign): Block[] {
  const section = 'Library of phrases'
  return [
    block(SheetTitle, { kicker: 'Ward sheet', title: section }, { section, startsPage: true }),
    ...entriesOfLibrary(campaign).map((entry) => block(WardCard, sheetWard(campaign, entry), { section })),
  ]
}
