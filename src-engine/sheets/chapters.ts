// The wards that an order asks for, site by site.
import type { Campaign } from '../campaign/campaign'
import type { LibraryPhrase } from '../campaign/records/phrase'
import { rowAt, rowsOf } from '../campaign/table'
import { groupBy } from '../base/group-by'
import { setUpSite, type SiteSetup } from '../site/setup'
import type { SiteThing } from '../site/things'
import type { SiteWard } from '../site/wards'
import { judgeWard, type JudgedWard } from '../ward/verdict'
import type { SheetOrder } from './order'

export interface SiteChapter {
  setup: SiteSetup
  wards: SiteWard[]
  /** The same wards thing by thing: by the numbers written in their phrases. */
  warded: { thing: SiteThing; wards: SiteWard[] }[]
}

export type Scope = Pick<SheetOrder, 'sites' | 'hasLibrary' | 'ward'>

const isWanted = ({ ward }: Scope, id: string): boolean => ward === undefined || ward === id

const writtenNumber = ({ verdict }: SiteWard): number => verdict.phrase.number ?? 0

export const siteChapters = (campaign: Campaign, scope: Scope): SiteChapter[] =>
  scope.sites.map((id) => {
    const setup = setUpSite(campaign, campaign.sites.byId.get(id)!)
    const wards = setup.wards.filter((ward) => isWanted(scope, ward.id))
    const byBearer = groupBy(
      wards.toSorted((a, b) => writtenNumber(a) - writtenNumber(b)),
      ({ bearer }) => setup.things[bearer]!,
    )
    const bearers = setup.things.filter((thing) => byBearer.has(thing))
    return { setup, wards, warded: bearers.map((thing) => ({ thing, wards: byBearer.get(thing)! })) }
  })

export const libraryChapter = (campaign: Campaign, scope: Scope): JudgedWard<{ record: LibraryPhrase }>[] =>
  (scope.hasLibrary ? rowsOf(campaign.phrases) : [])
    .filter(({ id }) => isWanted(scope, id))
    .map((record) => judgeWard(campaign, { record }))

/** Whether there would be nothing on the paper. */
export function isEmptyOrder({ sites, phrases, booklets }: Campaign, order: SheetOrder): boolean {
  const hasPhrases = order.hasLibrary && phrases.order.length > 0
  switch (order.kind) {
    case 'key':
      return false
    case 'ritual':
      return order.rituals.length === 0
    case 'diabolist':
      return order.diabolist === undefined
    case 'booklet':
      return !rowAt(booklets, order.booklet)?.chapters.length
    case 'cards':
      return !hasPhrases && order.sites.every((id) => sites.byId.get(id)!.wards.length === 0)
    case 'gm':
    case 'handout':
    case 'seals':
    case 'plan':
      return !hasPhrases && order.sites.length === 0
  }
}
