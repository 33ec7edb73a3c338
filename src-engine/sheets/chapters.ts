// The wards that an order asks for, site by site.
import type { Campaign } from '../campaign/campaign'
import type { LibraryPhrase } from '../campaign/records/phrase'
import type { Thing, Ward } from '../campaign/records/site'
import { rowsOf } from '../campaign/table'
import { groupBy } from '../base/group-by'
import { surveySite, type Reading, type Survey } from '../site/survey'
import { appraise } from '../ward/appraisal'
import { setUpLibraryPhrase } from '../ward/setup'
import type { SheetOrder } from './order'

export interface Read<Record> extends Reading {
  record: Record
}

interface Warded {
  thing: Thing
  /** Those with no number, then its sequence in order. */
  wards: Read<Ward>[]
}

export interface SiteChapter {
  survey: Survey
  warded: Warded[]
}

export type Scope = Pick<SheetOrder, 'sites' | 'hasLibrary' | 'ward'>

const isWanted = ({ ward }: Scope, id: string): boolean => ward === undefined || ward === id

const inSequence = (a: Read<Ward>, b: Read<Ward>): number =>
  (a.appraisal.phrase.number ?? 0) - (b.appraisal.phrase.number ?? 0)

export const wardsRead = ({ site, readings }: Survey): Read<Ward>[] =>
  site.wards.map((record, i) => ({ ...readings[i]!, record }))

export const siteChapters = (campaign: Campaign, scope: Scope): SiteChapter[] =>
  scope.sites.map((id) => {
    const site = campaign.sites.byId.get(id)!
    const survey = surveySite(campaign, site)
    const wards = wardsRead(survey).filter(({ record }) => isWanted(scope, record.id))
    const byBearer = groupBy(wards.sort(inSequence), ({ record }) => record.on)
    return {
      survey,
      warded: site.things.flatMap((thing) => (byBearer.has(thing.id) ? { thing, wards: byBearer.get(thing.id)! } : [])),
    }
  })

export const libraryChapter = (campaign: Campaign, scope: Scope): Read<LibraryPhrase>[] =>
  (scope.hasLibrary ? rowsOf(campaign.phrases) : [])
    .filter(({ id }) => isWanted(scope, id))
    .map((record) => {
      const setup = setUpLibraryPhrase(campaign, record)
      return { record, setup, appraisal: appraise(setup) }
    })

/** Whether there would be nothing on the paper. */
export function isEmptyOrder({ sites, phrases }: Campaign, order: SheetOrder): boolean {
  const hasPhrases = order.hasLibrary && phrases.order.length > 0
  switch (order.kind) {
    case 'key':
      return false
    case 'ritual':
      return order.rituals.length === 0
    case 'cards':
      return !hasPhrases && order.sites.every((id) => sites.byId.get(id)!.wards.length === 0)
    case 'gm':
    case 'handout':
      return !hasPhrases && order.sites.length === 0
  }
}
