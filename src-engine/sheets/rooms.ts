// A site as the GM's sheet goes through it: floor by floor and room by room, as its key letters do.
import type { Floor, Room } from '../campaign/records/floor'
import { groupBy } from '../base/group-by'
import { roomsNaming } from '../site/floor-plan'
import { roomsOn } from '../site/floors'
import type { SiteSetup } from '../site/setup'
import type { SiteThing } from '../site/things'

export interface RoomEntry {
  floor: Floor
  /** Absent for what is in no room of that floor. */
  room: Room | undefined
  things: SiteThing[]
}

/** A door is in the rooms on both of its sides. Empty for a thing that is in none. */
export const roomNameOf = (setup: SiteSetup, thing: SiteThing): string =>
  roomsNaming(setup.site, thing)
    .map(({ name }) => name)
    .join(' / ')

/** Every room, each with those of these things that it is the first to hold. */
export function byRoom(setup: SiteSetup, things: SiteThing[]): RoomEntry[] {
  const { site } = setup
  const held = groupBy(things, (thing) => roomsNaming(setup.site, thing)[0] ?? thing.floor)
  return site.floors.flatMap((floor) =>
    [...roomsOn(site, floor.id), undefined].map((room) => ({ floor, room, things: held.get(room ?? floor.id) ?? [] })),
  )
}
