// One floor as another tool's file gives it, and the edits that make it a site or one more floor of a site.
import { LIMITS, type Id } from '../../base/fields'
import { Refusal } from '../../base/refusal'
import { figure } from '../../base/words'
import type { Campaign } from '../../campaign/campaign'
import { parsed, together, type Edit } from '../../campaign/edits/edit'
import { freshName, idMaker, nameMaker } from '../../campaign/edits/naming'
import { change, create, type Creation } from '../../campaign/edits/records'
import { FLOOR_LIMITS, groundFloor, roomSchema, type Floor, type Room } from '../../campaign/records/floor'
import { SITE_LIMITS, thingSchema, type Site } from '../../campaign/records/site'
import { addFloor } from '../../site/edits/floors'
import type { ThingDraft } from '../../site/edits/site'
import type { Remark } from '../grid'

/** Its points are in feet. */
export interface FloorMap {
  name: string
  notes: string
  floor: Pick<Floor, 'squareFeet'> & Partial<Pick<Floor, 'imageFeet' | 'walls'>>
  /** In base64, as the file had it: of any size, and not yet known to be a picture. */
  picture?: string
  rooms: (Pick<Room, 'name' | 'outline'> & Partial<Pick<Room, 'passage' | 'hidden' | 'notes'>>)[]
  things: ThingDraft[]
  remarks: Remark[]
}

export function checkCount(count: number, limit: number, plural: string): void {
  if (count > limit) throw new Refusal(`too many ${plural} (${figure(count)}): the limit is ${figure(limit)}.`)
}

/** `image` is the hash under which its picture has been kept. */
export function siteFromMap(campaign: Campaign, map: FloorMap, image?: string): Creation {
  const name = freshName(map.name, campaign.sites.byId.values())
  const floor = { ...groundFloor(), ...map.floor, ...(image && { image }) }
  const creation = create(campaign, 'sites', { name, notes: map.notes, floors: [floor] })
  const filling = (now: Campaign) => fillFloor(now.sites.byId.get(creation.id)!, floor.id, map)
  return { id: creation.id, ...together(`import ${name}`, creation, filling) }
}

/** Its id is the new floor's. Without a height, that goes on top of the others. */
export function floorFromMap(site: Site, map: FloorMap, image?: string, heightFeet?: number): Creation {
  const creation = addFloor(site, { ...map.floor, ...(image && { image }), name: map.name, heightFeet })
  const notes = [site.notes, map.notes].filter(Boolean).join('\n\n').slice(0, LIMITS.notes)
  const noting = change('sites', site.id, '', (draft) => void (draft.notes = notes))
  return { id: creation.id, ...together(`import ${map.name}`, creation, fillFloor(site, creation.id, map), noting) }
}

function fillFloor(site: Site, floor: Id, map: FloorMap): Edit {
  checkCount(site.rooms.length + map.rooms.length, FLOOR_LIMITS.rooms, 'rooms for one site')
  checkCount(site.things.length + map.things.length, SITE_LIMITS.things, 'things for one site')
  function placedAmong<Draft extends { name: string }>(others: { id: Id; name: string }[], drafts: Draft[]) {
    const [freeId, freeName] = [idMaker(others.map(({ id }) => id)), nameMaker(others)]
    return drafts.map((draft) => {
      const name = freeName(draft.name)
      return { ...draft, id: freeId(undefined, name), name, floor }
    })
  }
  const rooms = placedAmong(site.rooms, map.rooms).map((room) => parsed(roomSchema, room))
  const things = placedAmong(site.things, map.things).map((thing) => parsed(thingSchema, thing))
  return change('sites', site.id, '', (draft) => {
    draft.rooms.push(...rooms)
    draft.things.push(...things)
  })
}
