// One floor, with all that a plan of it shows.
import type { Id, Point } from '../base/fields'
import type { Segment } from '../base/geometry'
import type { Floor, Room } from '../campaign/records/floor'
import type { Site } from '../campaign/records/site'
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

/** Where a GM would look for it: its rooms or, in a passage, those within a square of it. Plans name no passage. */
export function roomsNaming(site: Site, { at: [x, y], floor }: Pick<Position, 'at' | 'floor'>): Room[] {
  const [rooms, { squareFeet: step }] = [roomsOn(site, floor), floorOf(site, { floor })]
  const holding = rooms.filter((room) => isInRoom(room, [x, y]))
  if (!holding.some(({ passage }) => passage)) return holding
  const around = [-step, 0, step].flatMap((by): Point[] => [
    [x + by, y],
    [x, y + by],
  ])
  const near = rooms.filter((room) => !room.passage && around.some((point) => isInRoom(room, point)))
  return near.length > 0 ? near : holding
}
