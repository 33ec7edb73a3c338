// The composer treats a ward in a site and a phrase in the library alike.
import type { Campaign } from '#engine/campaign/campaign'
import type { Id } from '#engine/base/fields'
import type { Site } from '#engine/campaign/records/site'
import { rowsOf } from '#engine/campaign/table'
import type { WardEntry } from '#engine/ward/setup'
import type { Scope } from '#engine/sheets/chapters'

export type ListedWard = WardEntry & { key: string }

export const keyOf = (site: Id | undefined, ward: Id): string => JSON.stringify([site, ward])

const entriesOfSite = (site: Site): ListedWard[] =>
  site.wards.map((record) => ({ key: keyOf(site.id, record.id), site, record }))

export const entriesIn = (campaign: Campaign): ListedWard[] => [
  ...rowsOf(campaign.sites).flatMap(entriesOfSite),
  ...rowsOf(campaign.phrases).map((record) => ({ key: keyOf(undefined, record.id), record })),
]

export const scopeOfEntry = ({ site, record }: ListedWard): Scope => ({
  sites: site ? [site.id] : [],
  hasLibrary: !site,
  ward: record.id,
})
