// One floor, with all that a plan of it shows.
import type { Id } from '../base/fields'
import type { Segment } from '../base/geometry'
import type { Floor, Room } from '../campaign/records/floor'
import { circleOn, isInRoom, type Circle } from './area'
import { floorOf, roomsOn, type Position } from './floors'
import type { SiteSetup } from './setup'
import type { SiteThing } from './things'
import { angleOfThing, doorwayOf, wallsOf } from './walls'
import type { SiteWard } from './wards'

export interface FloorPlan {
  floor: Floor
  rooms: Room[]
  /** With a gap at each door, secret or not. */
  walls: Segment[]
  /** Each with the degrees by which it is turned clockwise. */
  things: { thing: SiteThing; angle: number }[]
  /** W7: every area that reaches it, from whichever floor, whatever its ward's status. */
  areas: { ward: SiteWard; circle: Circle }[]
}

/** With no id, the first floor's. */
export function floorPlanOf({ site, things, wards }: SiteSetup, id?: Id): FloorPlan {
  const floor = floorOf(site, { floor: id })
  const ground = { walls: floor.walls, rooms: roomsOn(site, floor.id) }
  const here = things.filter((thing) => thing.floor === floor.id)
  const doorways = here.filter(({ role }) => role === 'door').map((door) => doorwayOf(door, ground))
  return {
    floor,
    rooms: ground.rooms,
    walls: wallsOf(ground, doorways),
    things: here.map((thing) => ({ thing, angle: angleOfThing(thing, ground) })),
    areas: wards.flatMap((ward) => {
      const circle = ward.area && circleOn(ward.area, floor)
      return circle ? { ward, circle } : []
    }),
  }
}

/** A door is in the rooms on both of its sides. */
export const roomsAt = ({ site }: SiteSetup, { at, floor }: Position): Room[] =>
  roomsOn(site, floor).filter((room) => isInRoom(room, at))
