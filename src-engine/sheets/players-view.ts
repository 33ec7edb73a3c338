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
import { roomsOn } from '../site/floors'
import type { SiteThing } from '../site/things'
import { angleOfThing, doorwayOf, walledUp, wallsOf } from '../site/walls'
import { siteChapters, type Scope, type SiteChapter } from './chapters'
import type { SheetOrder } from './order'
import { phraseViewer, type CaptionedSymbol } from './seen-phrases'
import { sightOf } from './sight'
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

export interface MarkedThing extends SeenThing {
  /** The name of the room that it stands in, if that has one for the players. */
  room?: string
}

interface PlacedThing extends SeenThing {
  /** False while its name is only its kind. */
  isNamed: boolean
  look: Look
  door: Door | undefined
  at: Point
  size: Point
  angle: number
}

export interface SeenFloor {
  name: string
  squareFeet: number
  rooms: { name: string; outline: Point[]; passage: boolean }[]
  /** With no gap where a door is hidden. */
  walls: Segment[]
  /** Apart from what is carried. */
  things: PlacedThing[]
  /** The GM's own, only if he asks for it, since it may show anything. Outside the outlines of `cutTo` it is secret. */
  picture?: { image: string; at: Point; feet: number; cutTo: Point[][] | undefined }
}

export interface PlayersView {
  name: string
  /** Those on which a ward can be seen. One that is hidden is here, and on no floor, once a ward on it is found. */
  things: MarkedThing[]
  /** Those with anything to see. */
  floors: SeenFloor[]
}

const lookOf = ({ kind, role }: SiteThing): Look => (kind === 'creature' ? kind : (role as Look))

/** One for each site in the scope. */
export function playersViewsOf(
  campaign: Campaign,
  order: Scope & Pick<SheetOrder, 'hasReading' | 'floor' | 'hasPicture'>,
): PlayersView[] {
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
    const sight = sightOf(setup)
    const marks = new Map(warded.map(({ thing, wards }) => [thing, phrasesOf(wards.filter(sight.seesWard))]))
    const seenOf = (thing: SiteThing): SeenThing => ({ name: nameOf(thing), phrases: marks.get(thing) ?? [] })
    const isMarked = (thing: SiteThing) => Boolean(marks.get(thing)?.length)
    // A bare spot is only where the GM has put something, which a mark on the plan would give away.
    const isDrawn = (thing: SiteThing) =>
      thing.carrier === undefined && (thing.role !== 'spot' || thing.record.playerName !== undefined || isMarked(thing))

    function markedOf(thing: SiteThing): MarkedThing {
      const room = sight.roomOf(thing)?.playerName
      return { ...seenOf(thing), ...(room && { room: called(room, '') }) }
    }

    function floorSeen(floor: Floor): SeenFloor {
      const rooms = roomsOn(site, floor.id).filter(sight.seesRoom)
      const ground = { walls: floor.walls, rooms }
      const here = setup.things.filter((thing) => thing.floor === floor.id && sight.seesPlaceOf(thing))
      const shown = here.filter(sight.seesThing)
      const hidden = here.filter((thing) => !sight.seesThing(thing))
      const doorways = (things: SiteThing[]) =>
        things.filter(({ role }) => role === 'door').map((door) => doorwayOf(door, ground))
      const { image, imageAt: at, imageFeet: feet } = floor
      const picture = order.hasPicture && image ? { image, at, feet, cutTo: sight.groundSeenOn(floor) } : undefined
      return {
        ...(picture && picture.cutTo?.length !== 0 && { picture }),
        name: called(floor.playerName, 'A floor'),
        squareFeet: floor.squareFeet,
        rooms: rooms.map(({ playerName, outline, passage }) => ({
          name: called(playerName, passage ? 'A passage' : 'A room'),
          outline,
          passage,
        })),
        walls: sight.secretGround.wallsBeside(floor.id, wallsOf(walledUp(ground, doorways(hidden)), doorways(shown))),
        things: shown.filter(isDrawn).map((thing) => ({
          ...seenOf(thing),
          isNamed: thing.record.playerName !== undefined,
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
      things: setup.things.filter(isMarked).map(markedOf),
      floors: site.floors
        .filter(({ id }) => order.floor === undefined || id === order.floor)
        .map(floorSeen)
        .filter(({ rooms, walls, things, picture }) => picture || rooms.length + walls.length + things.length > 0),
    }
  }

  return siteChapters(campaign, order).map(viewOf)
}
