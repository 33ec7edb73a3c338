// All that the players may see of a site. Whatever is made for them is given this and nothing else, so what is not here
// cannot leak. It holds no ids, since those are made from the GM's own names.
import type { Point } from '../base/fields'
import type { Segment } from '../base/geometry'
import { capitalised } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import type { Floor } from '../campaign/records/floor'
import type { Door, Role } from '../campaign/records/site'
import { rowAt } from '../campaign/table'
import { isOfParty } from '../people/groups'
import { isInRoom } from '../site/area'
import { roomsOn } from '../site/floors'
import { isThingHidden, isWardHidden } from '../site/hiding'
import type { SiteSetup } from '../site/setup'
import type { SiteThing } from '../site/things'
import { angleOfThing, doorwayOf, walledUp, wallsOf } from '../site/walls'
import { siteChapters, type Scope, type SiteChapter } from './chapters'
import { phraseViewer, type CaptionedSymbol } from './seen-phrases'
import { trueNameRemover } from './true-names'

/** A role without what a creature is there for. */
type Look = Exclude<Role, 'guard' | 'sleeper' | 'intruder'> | 'creature'

const KIND_NAMES: Record<Look, string> = {
  door: 'A door',
  stairs: 'Stairs',
  spot: 'A spot',
  chest: 'A chest',
  weapon: 'A weapon',
  armor: 'Armor',
  gear: 'An item',
  creature: 'A creature',
}

interface SeenThing {
  name: string
  phrases: CaptionedSymbol[][]
}

interface PlacedThing extends SeenThing {
  look: Look
  door: Door | undefined
  at: Point
  size: Point
  angle: number
}

/** The GM's picture is no part of it, since that may show anything. */
interface SeenFloor {
  name: string
  squareFeet: number
  rooms: { name: string; outline: Point[]; passage: boolean }[]
  /** With no gap where a door is hidden. */
  walls: Segment[]
  /** Apart from what is carried. */
  things: PlacedThing[]
}

export interface PlayersView {
  name: string
  /** Those on which a ward can be seen. One that is hidden is here, and on no floor, once a ward on it is found. */
  things: SeenThing[]
  /** Those with anything to see. */
  floors: SeenFloor[]
}

const lookOf = ({ kind, role }: SiteThing): Look => (kind === 'creature' ? kind : (role as Look))

/** One for each site in the scope. */
export function playersViewsOf(campaign: Campaign, order: Scope & { hasReading: boolean }): PlayersView[] {
  const withoutNames = trueNameRemover(campaign)
  const phrasesOf = phraseViewer(campaign, order.hasReading, withoutNames)
  const called = (given: string | undefined, kind: string) => (given ? capitalised(withoutNames(given)) : kind)

  function nameOf(thing: SiteThing): string {
    const person = rowAt(campaign.characters, thing.character)
    const ownName = person && isOfParty(campaign, person) ? person.name : undefined
    return called(thing.record.playerName ?? ownName, KIND_NAMES[lookOf(thing)])
  }

  function viewOf({ setup, warded }: SiteChapter): PlayersView {
    const { site } = setup
    const inHiddenRooms = thingsInHiddenRooms(setup)
    const marks = new Map(
      warded.map(({ thing, wards }) => {
        const seen = wards.filter(
          ({ record }) => record.found || !(isWardHidden(site, record) || inHiddenRooms.has(thing)),
        )
        return [thing, phrasesOf(seen)]
      }),
    )
    const seenOf = (thing: SiteThing): SeenThing => ({ name: nameOf(thing), phrases: marks.get(thing) ?? [] })
    const isMarked = (thing: SiteThing) => Boolean(marks.get(thing)?.length)
    // A bare spot is only where the GM has put something, which a mark on the plan would give away.
    const isDrawn = (thing: SiteThing) =>
      thing.carrier === undefined && (thing.role !== 'spot' || thing.record.playerName !== undefined || isMarked(thing))

    function floorSeen(floor: Floor): SeenFloor {
      const rooms = roomsOn(site, floor.id).filter(({ hidden }) => !hidden)
      const ground = { walls: floor.walls, rooms }
      const here = setup.things.filter((thing) => thing.floor === floor.id && !inHiddenRooms.has(thing))
      const shown = here.filter(({ id }) => !isThingHidden(site, id))
      const hidden = here.filter(({ id }) => isThingHidden(site, id))
      const doorways = (things: SiteThing[]) =>
        things.filter(({ role }) => role === 'door').map((door) => doorwayOf(door, ground))
      return {
        name: called(floor.playerName, 'A floor'),
        squareFeet: floor.squareFeet,
        rooms: rooms.map(({ playerName, outline, passage }) => ({
          name: called(playerName, passage ? 'A passage' : 'A room'),
          outline,
          passage,
        })),
        walls: wallsOf(walledUp(ground, doorways(hidden)), doorways(shown)),
        things: shown.filter(isDrawn).map((thing) => ({
          ...seenOf(thing),
          look: lookOf(thing),
          door: thing.role === 'door' ? thing.record.door : undefined,
          at: thing.at,
          size: thing.size,
          angle: angleOfThing(thing, ground),
        })),
      }
    }

    return {
      name: called(site.playerName, 'A place'),
      things: setup.things.filter(isMarked).map(seenOf),
      floors: site.floors
        .map(floorSeen)
        .filter(({ rooms, walls, things }) => rooms.length + walls.length + things.length > 0),
    }
  }

  return siteChapters(campaign, order).map(viewOf)
}

/** A door between a hidden room and another can be seen from the other. */
function thingsInHiddenRooms({ site, things }: SiteSetup): Set<SiteThing> {
  const inside = site.floors.flatMap(({ id }) => {
    const rooms = roomsOn(site, id)
    const [hidden, shown] = [rooms.filter(({ hidden }) => hidden), rooms.filter(({ hidden }) => !hidden)]
    return things.filter(
      ({ floor, at }) =>
        floor === id && hidden.some((room) => isInRoom(room, at)) && !shown.some((room) => isInRoom(room, at)),
    )
  })
  return new Set(inside)
}
