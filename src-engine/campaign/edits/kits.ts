import { nameOfThing } from '../../site/things'
import type { Campaign } from '../campaign'
import type { Id, Point } from '../records/fields'
import type { Kit } from '../records/kit'
import type { Site, Thing, Ward } from '../records/site'
import type { Edit } from './edit'
import { freshName, idFor, nameMaker } from './naming'
import { change, create, type Creation } from './records'

/** These wards with those attached to them, and their bearers. Rooms and exemptions belong to the site, and stay there. */
export function saveKit(campaign: Campaign, site: Site, wardIds: Iterable<Id>, name: string): Creation {
  const kept = new Set<Id | undefined>(wardIds)
  for (const id of kept) kept.add(site.wards.find((ward) => ward.id === id)?.fires)
  const wards = site.wards.filter(({ id }) => kept.has(id))

  const needed = new Set<Id | undefined>(wards.map(({ on }) => on))
  for (const { id, carriedBy } of site.things) if (needed.has(id)) needed.add(carriedBy)
  const things = site.things.filter(({ id }) => needed.has(id))
  const [x, y] = (things.find(({ kind }) => kind === 'place') ?? things[0])?.at ?? [0, 0]

  return create(campaign, 'kits', {
    name: freshName(name, campaign.kits.byId.values()),
    things: things.map((thing) => ({ ...thing, at: [thing.at[0] - x, thing.at[1] - y] })),
    wards: wards.map(undrawn),
  })
}

/** A ward as it is before anyone has drawn it anywhere. */
function undrawn({ room, empoweredAt, hasFired, level, ...ward }: Ward): Ward {
  const keepsLevel = ward.maker === undefined && level !== undefined
  return { ...ward, ...(keepsLevel && { level }), state: 'drawn', exempt: [] }
}

export interface Laying extends Edit {
  /** Those that bear its wards. */
  things: Id[]
}

/**
 * Its wards come drawn. A person who is already in the site bears his own, as does an item of his by the same name;
 * a kit with one bearer goes `onto` a thing, if one is given.
 */
export function layKit(campaign: Campaign, site: Site, kit: Kit, at: Point, onto?: Id): Laying {
  const thingIds = new Map<Id | undefined, Id>()
  if (onto !== undefined && kit.things.length === 1) thingIds.set(kit.things[0]!.id, onto)
  for (const { id, character } of kit.things) {
    const here = character && site.things.find((thing) => thing.character === character)
    if (here && !thingIds.has(id)) thingIds.set(id, here.id)
  }
  for (const { id, name, carriedBy } of kit.things) {
    const carrier = thingIds.get(carriedBy)
    const here = carrier && site.things.find((thing) => thing.carriedBy === carrier && thing.name === name)
    if (here) thingIds.set(id, here.id)
  }

  const newcomers = kit.things.filter(({ id }) => !thingIds.has(id))
  assignIds(newcomers, site.things, thingIds)
  const thingName = nameMaker(site.things.map((thing) => ({ name: nameOfThing(campaign, thing) })))
  const things = newcomers.map(({ carriedBy, ...thing }): Thing => {
    const id = thingIds.get(thing.id)!
    const followsRoster = thing.character !== undefined && thing.name === thing.id
    return {
      ...thing,
      ...(thingIds.has(carriedBy) && { carriedBy: thingIds.get(carriedBy) }),
      id,
      name: followsRoster ? id : thingName(thing.name),
      at: [at[0] + thing.at[0], at[1] + thing.at[1]],
    }
  })

  const wardIds = assignIds(kit.wards, site.wards, new Map())
  const wardName = nameMaker(site.wards)
  const wards = kit.wards.map(undrawn).map(({ fires, ...ward }): Ward => ({
    ...ward,
    ...(wardIds.has(fires) && { fires: wardIds.get(fires) }),
    id: wardIds.get(ward.id)!,
    name: wardName(ward.name),
    on: thingIds.get(ward.on)!,
  }))

  const edit = change('sites', site.id, `lay ${kit.name}`, (draft) => {
    draft.things.push(...things)
    draft.wards.push(...wards)
  })
  return { ...edit, things: [...new Set(wards.map(({ on }) => on))] }
}

function assignIds(members: { id: Id }[], others: { id: Id }[], ids: Map<Id | undefined, Id>) {
  const taken = new Set(others.map(({ id }) => id))
  for (const { id } of members) {
    const fresh = idFor(id, (other) => taken.has(other))
    taken.add(fresh)
    ids.set(id, fresh)
  }
  return ids
}
