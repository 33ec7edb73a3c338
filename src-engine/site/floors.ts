// Which floor something is on.
import type { Id, Point } from '../base/fields'
import type { Floor, Room } from '../campaign/records/floor'
import type { Site, Thing } from '../campaign/records/site'

/** Where something is in a site. */
export interface Position {
  at: Point
  floor: Id
  /** Its floor's. */
  heightFeet: number
}

/** A room or a thing that names no floor is on the first. */
export const floorOf = ({ floors }: Site, { floor }: { floor?: Id }): Floor =>
  floors.find(({ id }) => id === floor) ?? floors[0]!

/** The creature that holds or wears an item, which is then wherever he is. */
export const carrierOf = ({ things }: Site, { kind, carriedBy }: Thing): Thing | undefined =>
  kind === 'item' && carriedBy ? things.find(({ id, kind }) => id === carriedBy && kind === 'creature') : undefined

export const roomsOn = (site: Site, floor: Id): Room[] => site.rooms.filter((room) => floorOf(site, room).id === floor)

/** Changes a draft. Its floor is written only if that changes. */
export function putAt(thing: Thing, { at, floor }: { at: Point; floor?: Id }, site: Site): void {
  const { id } = floorOf(site, { floor })
  thing.at = at
  if (floorOf(site, thing).id !== id) thing.floor = id
}
