// Things and rooms, which live inside their site.
import { current } from 'immer'
import { counted } from '../../base/words'
import type { Id, Point } from '../../base/fields'
import { setAt } from '../../base/paths'
import { roomSchema } from '../../campaign/records/floor'
import { thingSchema, type Door, type Site, type Thing } from '../../campaign/records/site'
import { parsed, type Edit } from '../../campaign/edits/edit'
import { freshName, idFor } from '../../campaign/edits/naming'
import { change, repairReferences, type Creation } from '../../campaign/edits/records'
import { carrierOf, floorOf, putAt } from '../floors'
import { isThingHidden } from '../hiding'

type Member = 'things' | 'wards' | 'rooms' | 'scripts'

/** Some things of a site, or one ward or room. */
export interface SiteSelection {
  member: 'things' | 'wards' | 'rooms'
  ids: Id[]
}

export const idIn = (site: Site, member: Member | 'floors', name: string): Id =>
  idFor(name, (id) => site[member].some((other) => other.id === id))

const GAP_FEET = 10
const THINGS_IN_A_ROW = 6

/** The first free place on a grid that starts from the floor's first thing. */
export function freeSpotIn(site: Site, floor?: Id): Point {
  const things = site.things.filter((thing) => floorOf(site, thing) === floorOf(site, { floor }))
  const [left, top] = things[0]?.at ?? [0, 0]
  const cellOf = ([x, y]: Point) => `${Math.round((x - left) / GAP_FEET)} ${Math.round((y - top) / GAP_FEET)}`
  const taken = new Set(things.map(({ at }) => cellOf(at)))
  for (let i = 0; ; i++) {
    const at: Point = [
      left + 2 * GAP_FEET * (i % THINGS_IN_A_ROW),
      top + 2 * GAP_FEET * Math.floor(i / THINGS_IN_A_ROW),
    ]
    if (!taken.has(cellOf(at))) return at
  }
}

export type ThingDraft = Pick<Thing, 'name' | 'kind'> & Partial<Omit<Thing, 'id'>>

/** A person keeps his id for a name, so that he follows the roster. */
export function placeThing(site: Site, { floor, ...fields }: ThingDraft): Creation {
  const id = idIn(site, 'things', fields.name)
  const name = fields.character === undefined ? fields.name : id
  const thing = thingSchema.parse({ at: freeSpotIn(site, floor), ...fields, ...(floor && { floor }), id, name })
  return { id, ...change('sites', site.id, `add ${fields.name}`, (draft) => void draft.things.push(thing)) }
}

/** Every change of carrier comes through here, since what its last carrier hid must now be hidden itself. */
function setCarrier(item: Thing, carrier: Id | undefined, before: Site): void {
  if (item.carriedBy === carrier) return
  item.hidden ||= isThingHidden(before, item.id)
  setAt(item, ['carriedBy'], carrier)
}

/** A thing that is moved by itself is put down by whoever carried it. Each keeps to its floor, unless one is given. */
export function moveThings(site: Site, places: ReadonlyMap<Id, Point>, floor?: Id): Edit {
  return change('sites', site.id, `move ${counted(places.size, 'thing')}`, (draft) => {
    site.things.forEach((thing, i) => {
      const { id, carriedBy } = thing
      const at = places.get(id)
      if (!at) return
      putAt(draft.things[i]!, { at, floor: floor ?? (carrierOf(site, thing) ?? thing).floor }, site)
      if (carriedBy !== undefined && !places.has(carriedBy)) setCarrier(draft.things[i]!, undefined, site)
    })
  })
}

/** Without a new carrier, the item is put down where its last one stands. */
export const giveTo = (site: Site, item: Id, carrier: Id | undefined): Edit =>
  change('sites', site.id, carrier === undefined ? 'put the item down' : 'hand the item over', ({ things }) => {
    const thing = things[site.things.findIndex(({ id }) => id === item)]!
    putAt(thing, site.things.find(({ id }) => id === (carrier ?? thing.carriedBy)) ?? thing, site)
    setCarrier(thing, carrier, site)
  })

/** A door that is made secret is hidden too, until the GM shows it. */
export const setDoor = (site: Site, id: Id, door: Door): Edit =>
  change('sites', site.id, 'change the door', ({ things }) => {
    const thing = things[site.things.findIndex((each) => each.id === id)]!
    thing.hidden ||= door === 'secret' && thing.door !== door
    thing.door = door
  })

export function addRoom(site: Site, outline: Point[], floor?: Id): Creation {
  const name = freshName('Room', site.rooms)
  const id = idIn(site, 'rooms', name)
  const room = parsed(roomSchema, { id, name, outline, ...(floor && { floor }) })
  return { id, ...change('sites', site.id, 'outline a room', (draft) => void draft.rooms.push(room)) }
}

/** A thing takes its wards with it, and drops what it carried. An area that was confined only to a room is set free. */
export const removeFromSite = (site: Site, member: Member, id: Id): Edit => ({
  label: `delete ${site[member].find((other) => other.id === id)?.name}`,
  apply(draft, campaign) {
    const inSite = draft.sites.byId.get(site.id)!
    const before = current(inSite)
    const index = before[member].findIndex((other) => other.id === id)
    if (member === 'things') {
      for (const item of before.things) {
        if (item.carriedBy === id) giveTo(before, item.id, undefined).apply(draft, campaign)
      }
    }
    inSite[member].splice(index, 1)
    repairReferences(draft)
  },
})
