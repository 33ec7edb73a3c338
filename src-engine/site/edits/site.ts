// Things and rooms, which live inside their site.
import { current } from 'immer'
import { counted } from '../../base/words'
import type { Id, Point } from '../../base/fields'
import { setAt } from '../../base/paths'
import { thingSchema, type Site, type Thing } from '../../campaign/records/site'
import type { Edit } from '../../campaign/edits/edit'
import { freshName, idFor } from '../../campaign/edits/naming'
import { change, repairReferences, type Creation } from '../../campaign/edits/records'
import { isThingHidden } from '../hiding'

type Member = 'things' | 'wards' | 'rooms' | 'scripts'

/** Some things of a site, or one ward or room. */
export interface SiteSelection {
  member: 'things' | 'wards' | 'rooms'
  ids: Id[]
}

export const idIn = (site: Site, member: Member, name: string): Id =>
  idFor(name, (id) => site[member].some((other) => other.id === id))

const GAP_FEET = 10
const THINGS_IN_A_ROW = 6

/** The first free place on a grid that starts from the site's first thing. */
export function freeSpotIn({ things }: Site): Point {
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
export function placeThing(site: Site, fields: ThingDraft): Creation {
  const id = idIn(site, 'things', fields.name)
  const name = fields.character === undefined ? fields.name : id
  const thing = thingSchema.parse({ at: freeSpotIn(site), ...fields, id, name })
  return { id, ...change('sites', site.id, `add ${fields.name}`, (draft) => void draft.things.push(thing)) }
}

/** Every change of carrier comes through here, since what its last carrier hid must now be hidden itself. */
function setCarrier(item: Thing, carrier: Id | undefined, before: Site): void {
  if (item.carriedBy === carrier) return
  item.hidden ||= isThingHidden(before, item.id)
  setAt(item, ['carriedBy'], carrier)
}

/** A thing that is moved by itself is put down by whoever carried it. */
export function moveThings(site: Site, places: ReadonlyMap<Id, Point>): Edit {
  return change('sites', site.id, `move ${counted(places.size, 'thing')}`, (draft) => {
    site.things.forEach(({ id, carriedBy }, i) => {
      const at = places.get(id)
      if (!at) return
      draft.things[i]!.at = at
      if (carriedBy !== undefined && !places.has(carriedBy)) setCarrier(draft.things[i]!, undefined, site)
    })
  })
}

/** Without a new carrier, the item is put down where its last one stands. */
export const giveTo = (site: Site, item: Id, carrier: Id | undefined): Edit =>
  change('sites', site.id, carrier === undefined ? 'put the item down' : 'hand the item over', ({ things }) => {
    const thing = things[site.things.findIndex(({ id }) => id === item)]!
    thing.at = site.things.find(({ id }) => id === (carrier ?? thing.carriedBy))?.at ?? thing.at
    setCarrier(thing, carrier, site)
  })

export function addRoom(site: Site, outline: Point[]): Creation {
  const name = freshName('Room', site.rooms)
  const id = idIn(site, 'rooms', name)
  return { id, ...change('sites', site.id, 'outline a room', (draft) => void draft.rooms.push({ id, name, outline })) }
}

/** A thing takes its wards with it, and drops what it carried. An area that was confined to a room is set free. */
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
    if (member === 'rooms') {
      for (const [i, { room }] of before.wards.entries()) if (room === id) delete inSite.wards[i]!.room
    }
    inSite[member].splice(index, 1)
    repairReferences(draft)
  },
})
