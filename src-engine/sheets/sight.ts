// Which parts of a site the players can see. These are still the GM's own records: only the players' view goes to them.
import type { Room } from '../campaign/records/floor'
import { isInRoom } from '../site/area'
import { floorOf, roomsOn } from '../site/floors'
import { isThingHidden, isWardHidden } from '../site/hiding'
import { secretGroundOf, type SecretGround } from '../site/secret-ground'
import type { SiteSetup } from '../site/setup'
import type { SiteThing } from '../site/things'
import type { SiteWard } from '../site/wards'

export interface Sight {
  secretGround: SecretGround
  seesRoom(room: Room): boolean
  /** Whether they can see where it is, even if it is hidden there. */
  seesPlaceOf(thing: SiteThing): boolean
  seesThing(thing: SiteThing): boolean
  /** Whether or not it has been found since. */
  hidesWard(ward: SiteWard): boolean
  seesWard(ward: SiteWard): boolean
  /** The room to name with it. A door has none, since that would tell what lies beyond, and a creature moves about. */
  roomOf(thing: SiteThing): Room | undefined
}

export function sightOf(setup: SiteSetup): Sight {
  const { site, things } = setup
  const secretGround = secretGroundOf(setup)
  const hiddenRooms = new Set(
    site.rooms.filter((room) => room.hidden || secretGround.holdsRoom(floorOf(site, room).id, room)),
  )
  const roomsByFloor = new Map(site.floors.map(({ id }) => [id, roomsOn(site, id)]))
  const roomsAround = ({ floor, at }: SiteThing) => roomsByFloor.get(floor)!.filter((room) => isInRoom(room, at))
  const seesRoom = (room: Room) => !hiddenRooms.has(room)

  // A door between a hidden room and another can be seen from the other.
  function isInHiddenRoom(thing: SiteThing): boolean {
    const rooms = hiddenRooms.size > 0 ? roomsAround(thing) : []
    return rooms.length > 0 && !rooms.some(seesRoom)
  }
  const outOfSight = new Set(
    things.filter((thing) => secretGround.holds(thing.floor, thing.at) || isInHiddenRoom(thing)),
  )
  const seesPlaceOf = (thing: SiteThing) => !outOfSight.has(thing)
  const seesThing = (thing: SiteThing) => seesPlaceOf(thing) && !isThingHidden(site, thing.id)
  const hidesWard = ({ record, bearer }: SiteWard) => isWardHidden(site, record) || !seesPlaceOf(things[bearer]!)

  return {
    secretGround,
    seesRoom,
    seesPlaceOf,
    seesThing,
    hidesWard,
    seesWard: (ward) => ward.record.found || !hidesWard(ward),
    roomOf(thing) {
      const staysPut = thing.kind !== 'creature' && thing.carrier === undefined
      return staysPut && thing.role !== 'door' && seesThing(thing) ? roomsAround(thing).find(seesRoom) : undefined
    },
  }
}
