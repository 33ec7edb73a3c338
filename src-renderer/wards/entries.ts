// The composer treats a ward in a site and a phrase in the library alike.
import type { Campaign } from '#engine/campaign/campaign'
import type { Id } from '#engine/campaign/records/fields'
import type { LibraryPhrase } from '#engine/campaign/records/phrase'
import type { Site, Ward } from '#engine/campaign/records/site'
import { rowsOf } from '#engine/campaign/table'
import { setUpLibraryPhrase, setUpWard, type WardSetup } from '#engine/ward/setup'

export type WardEntry = { key: string } & (
  { site: Site; record: Ward; index: number } | { site?: undefined; record: LibraryPhrase }
)

export const keyOf = (site: Id | undefined, ward: Id): string => JSON.stringify([site, ward])

const entriesOfSite = (site: Site): WardEntry[] =>
  site.wards.map((record, index) => ({ key: keyOf(site.id, record.id), site, record, index }))

export const entriesIn = (campaign: Campaign): WardEntry[] => [
  ...rowsOf(campaign.sites).flatMap(entriesOfSite),
  ...rowsOf(campaign.phrases).map((record) => ({ key: keyOf(undefined, record.id), record })),
]

export const setUpEntry = (campaign: Campaign, entry: WardEntry): WardSetup =>
  entry.site ? setUpWard(campaign, entry.site, entry.record) : setUpLibraryPhrase(campaign, entry.record)
