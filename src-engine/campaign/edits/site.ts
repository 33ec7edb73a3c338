// Things, wards and rooms, which live inside their site.
import { current } from 'immer'
import { counted } from '../../explain/words'
import type { Campaign } from '../campaign'
import type { Id, Point } from '../records/fields'
import type { BearerKind, LibraryPhrase } from '../records/phrase'
import { thingSchema, wardSchema, type Site, type Thing, type Ward } from '../records/site'
import { rowAt } from '../table'
import type { Edit } from './edit'
import { freshName, idFor } from './naming'
import { change, create, repairReferences, type Creation } from './records'

type Member = 'things' | 'wards' | 'rooms' | 'scripts'

/** What a ward carries with it when it is copied to or from the library. */
export type Inscription = Pick<LibraryPhrase, 'name' | 'phrase' | 'maker' | 'level' | 'notes'>

function copyOf({ phrase, notes, maker, level }: Inscription) {
  return { phrase, notes, ...(maker === undefined ? {} : { maker }), ...(level === undefined ? {} : { level }) }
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

export const addThing = (site: Site, name: string, kind: BearerKind, character?: Id): Creation =>
  placeThing(site, { name, kind, ...(character === undefined ? {} : { character }) })

/** A thing that is moved by itself is put down by whoever carried it. */
export function moveThings(site: Site, places: ReadonlyMap<Id, Point>): Edit {
  return change('sites', site.id, `move ${counted(places.size, 'thing')}`, (draft) => {
    site.things.forEach(({ id, carriedBy }, i) => {
      const at = places.get(id)
      if (!at) return
      draft.things[i]!.at = at
      if (carriedBy !== undefined && !places.has(carriedBy)) delete draft.things[i]!.carriedBy
    })
  })
}

/** Without a new carrier, the item is put down where its last one stands. */
export const giveTo = (site: Site, item: Id, carrier: Id | undefined): Edit =>
  change('sites', site.id, carrier === undefined ? 'put the item down' : 'hand the item over', ({ things }) => {
    const thing = things[site.things.findIndex(({ id }) => id === item)]!
    thing.at = site.things.find(({ id }) => id === (carrier ?? thing.carriedBy))?.at ?? thing.at
    if (carrier === undefined) delete thing.carriedBy
    else thing.carriedBy = carrier
  })

export function addRoom(site: Site, outline: Point[]): Creation {
  const name = freshName('Room', site.rooms)
  const id = idIn(site, 'rooms', name)
  return { id, ...change('sites', site.id, 'outline a room', (draft) => void draft.rooms.push({ id, name, outline })) }
}

/** A new ward is only drawn, so that names can still go on it (W9). */
export function addWard(site: Site, on: Id, inscription: Inscription): Creation {
  const name = freshName(inscription.name, site.wards)
  const id = idIn(site, 'wards', name)
  const ward = wardSchema.parse({ ...copyOf(inscription), id, name, on, state: 'drawn' })
  return { id, ...change('sites', site.id, `add ${name}`, (draft) => void draft.wards.push(ward)) }
}

export function keepInLibrary(campaign: Campaign, inscription: Inscription, bearer: BearerKind): Creation {
  const name = freshName(inscription.name, campaign.phrases.byId.values())
  return create(campaign, 'phrases', { ...copyOf(inscription), name, bearer })
}

/** A thing takes its wards with it, and drops what it carried. An area that was confined to a room is set free. */
export const removeFromSite = (site: Site, member: Member, id: Id): Edit => ({
  label: `delete ${site[member].find((other) => other.id === id)?.name}`,
  apply(draft) {
    const inSite = draft.sites.byId.get(site.id)!
    const before = current(inSite)
    const index = before[member].findIndex((other) => other.id === id)
    if (member === 'things') {
      const { at } = before.things[index]!
      for (const [i, { carriedBy }] of before.things.entries()) if (carriedBy === id) inSite.things[i]!.at = at
    }
    if (member === 'rooms') {
      for (const [i, { room }] of before.wards.entries()) if (room === id) delete inSite.wards[i]!.room
    }
    inSite[member].splice(index, 1)
    repairReferences(draft)
  },
})

export const changeWard = (site: Id, id: Id, label: string, recipe: (ward: Ward, before: Campaign) => void): Edit =>
  change('sites', site, label, ({ wards }, before) => {
    recipe(wards[before.sites.byId.get(site)!.wards.findIndex((other) => other.id === id)]!, before)
  })

/** W4: empowering fixes the level at its maker's, and drawing it afresh lets that level follow him again. */
export function putInState(ward: Ward, state: Ward['state'], { characters }: Campaign): void {
  const maker = rowAt(characters, ward.maker)
  if (state !== ward.state && state !== 'spent') {
    delete ward.empoweredAt
    delete ward.hasFired
  }
  ward.state = state
  if (maker && state !== 'drawn') ward.level ??= maker.level
  else if (maker) delete ward.level
}

export const setWardState = (site: Id, id: Id, state: Ward['state']): Edit =>
  changeWard(site, id, `mark the ward ${state}`, (ward, before) => putInState(ward, state, before))

/** W4: a ward that is past drawing has its level fixed, at its new maker's. */
export const setMaker = (site: Id, id: Id, maker: Id): Edit =>
  changeWard(site, id, "change the ward's maker", (ward, before) => {
    ward.maker = maker
    delete ward.level
    putInState(ward, ward.state, before)
  })

export const empowerWards = (site: Id, ids: readonly Id[]): Edit =>
  change('sites', site, `empower ${counted(ids.length, 'ward')}`, ({ wards }, before) => {
    for (const ward of wards) if (ids.includes(ward.id)) putInState(ward, 'empowered', before)
  })
