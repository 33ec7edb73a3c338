import { groupBy } from '#engine/base/group-by'
import type { SiteSelection } from '#engine/site/edits/site'
import type { SiteSetup } from '#engine/site/setup'
import type { SiteThing } from '#engine/site/things'
import { inSequence, type SiteWard } from '#engine/site/wards'

export interface SiteOutlineRow {
  member: SiteSelection['member']
  id: string
  name: string
  depth: number
  thing?: SiteThing
  ward?: SiteWard
}

/** Each thing, then its wards in order, then what it carries. */
export function outlineOf({ things, wards, site }: SiteSetup): SiteOutlineRow[] {
  const [borne, gear] = [groupBy(wards, ({ bearer }) => bearer), groupBy(things, ({ carrier }) => carrier)]
  const rowsFor = (thing: SiteThing, depth: number): SiteOutlineRow[] => [
    { member: 'things', id: thing.id, name: thing.name, depth, thing },
    ...inSequence(borne.get(thing.index) ?? []).map((ward): SiteOutlineRow => {
      const name = ward.number === undefined ? ward.name : `${ward.number}. ${ward.name}`
      return { member: 'wards', id: ward.id, name, depth: depth + 2, ward }
    }),
    ...(gear.get(thing.index) ?? []).flatMap((item) => rowsFor(item, depth + 1)),
  ]
  return [
    ...(gear.get(undefined) ?? []).flatMap((thing) => rowsFor(thing, 0)),
    ...site.rooms.map(({ id, name }): SiteOutlineRow => ({ member: 'rooms', id, name, depth: 0 })),
  ]
}
