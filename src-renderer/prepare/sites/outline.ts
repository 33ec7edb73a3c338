import { groupBy } from '#engine/base/group-by'
import type { SiteSelection } from '#engine/site/edits/site'
import { roomsOn } from '#engine/site/floors'
import type { SiteSetup } from '#engine/site/setup'
import type { SiteThing } from '#engine/site/things'
import { inSequence, type SiteWard } from '#engine/site/wards'

export interface SiteOutlineRow {
  member: SiteSelection['member'] | 'floors'
  id: string
  name: string
  depth: number
  thing?: SiteThing
  ward?: SiteWard
}

/** Floor by floor: each thing, then its wards in order, then what it carries. */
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
  return site.floors.flatMap(({ id, name }): SiteOutlineRow[] => [
    ...(site.floors.length > 1 ? [{ member: 'floors', id, name, depth: 0 } as const] : []),
    ...(gear.get(undefined) ?? []).flatMap((thing) => (thing.floor === id ? rowsFor(thing, 0) : [])),
    ...roomsOn(site, id).map(({ id, name }): SiteOutlineRow => ({ member: 'rooms', id, name, depth: 0 })),
  ])
}
