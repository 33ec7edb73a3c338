import type { Id } from '../base/fields'
import { memoizeByIdentity } from '../base/memoize'
import { lettered } from '../base/words'
import type { Site, Thing } from '../campaign/records/site'
import { roomsNaming } from './floor-plan'
import { carrierOf, floorOf } from './floors'

/**
 * The letter under which each warded thing is found on the plan and the GM's sheets. They run floor by floor and room by
 * room, and the map is in their order.
 */
export const keysOf = memoizeByIdentity((site: Site): ReadonlyMap<Id, string> => {
  function placeOf(thing: Thing) {
    const standing = carrierOf(site, thing) ?? thing
    const floor = floorOf(site, standing)
    const room = site.rooms.indexOf(roomsNaming(site, { at: standing.at, floor: floor.id })[0]!)
    return { id: thing.id, floor: site.floors.indexOf(floor), room: room < 0 ? site.rooms.length : room }
  }
  const bearers = new Set(site.wards.map(({ on }) => on))
  const places = site.things.filter(({ id }) => bearers.has(id)).map(placeOf)
  places.sort((a, b) => a.floor - b.floor || a.room - b.room)
  return new Map(places.map(({ id }, i) => [id, lettered(i)]))
})
