import type { Id } from '../base/fields'
import type { Site, Thing, Ward } from '../campaign/records/site'
import { lettered } from '../base/words'

export type Audience = 'gm' | 'players'

/** A site or a kit. */
type Warded = Pick<Site, 'things' | 'wards'>

/** What a hidden creature carries is hidden with him. */
export function thingsShown({ things }: Warded, audience: Audience): Thing[] {
  if (audience === 'gm') return things
  const hidden = new Set<Id | undefined>(things.filter((thing) => thing.hidden).map(({ id }) => id))
  return things.filter(({ id, carriedBy }) => !hidden.has(id) && !hidden.has(carriedBy))
}

export function wardsShown(site: Warded, audience: Audience): Ward[] {
  if (audience === 'gm') return site.wards
  const shown = new Set(thingsShown(site, audience).map(({ id }) => id))
  return site.wards.filter(({ hidden, on }) => !hidden && shown.has(on))
}

/** A letter for each warded thing. The players' letters run on without a gap, which would tell of a hidden ward. */
export function keysOf(site: Site, audience: Audience): Map<Id, string> {
  const bearers = new Set(wardsShown(site, audience).map(({ on }) => on))
  return new Map(site.things.filter(({ id }) => bearers.has(id)).map(({ id }, i) => [id, lettered(i)]))
}
