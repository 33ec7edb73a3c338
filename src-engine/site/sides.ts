// C8: whose a site is, and so who guards it and who intrudes.
import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import type { Site } from '../campaign/records/site'
import { rowAt } from '../campaign/table'
import { isOfParty, isSameGroup } from '../people/groups'

/** Until it is given a group, a site is that of whoever made its first ward. */
export const groupOfSite = ({ characters }: Campaign, { group, wards }: Site): string | undefined =>
  group ?? rowAt(characters, wards[0]?.maker)?.group

/** Absent where his group does not settle it. A site that is nobody's is taken for an enemy's. */
export function sideOf(campaign: Campaign, site: Site, person?: Character): 'guard' | 'intruder' | undefined {
  if (person?.group === undefined) return undefined
  const holder = groupOfSite(campaign, site)
  if (isSameGroup(person.group, holder)) return 'guard'
  return holder !== undefined || isOfParty(campaign, person) ? 'intruder' : undefined
}
