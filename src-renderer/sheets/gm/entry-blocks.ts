// The entries: each room, the things in it that have wards or notes, and their wards.
import { groupBy } from '#engine/base/group-by'
import { listed } from '#engine/base/words'
import { byRoom, roomNameOf, type RoomEntry } from '#engine/sheets/rooms'
import { roomsNaming } from '#engine/site/floor-plan'
import { keysOf } from '#engine/site/keys'
import type { SiteSetup } from '#engine/site/setup'
import type { SiteThing } from '#engine/site/things'
import { block, type Block, type BlockOptions } from '../block'
import { proseBlocks } from '../prose'
import RoomHeading from './RoomHeading.vue'
import type { BriefedWard } from './table-blocks'
import ThingHeading from './ThingHeading.vue'
import WardBrief from './WardBrief.vue'

/** Long notes follow their block instead of being part of it, so that they can run over a page while it stays whole. */
function withNotes(notes: string, section: string, make: (notes: string) => Block): Block[] {
  const isShort = notes.length <= 600 && notes.split('\n').length <= 8
  return isShort ? [make(notes)] : [make(''), ...proseBlocks(notes, section)]
}

type WardProps = Omit<InstanceType<typeof WardBrief>['$props'], 'notes'>

export const wardBlocks = (props: WardProps, options: BlockOptions): Block[] =>
  withNotes(props.brief.notes, options.section, (notes) => block(WardBrief, { ...props, notes }, options))

/** The sheet of one ward has only its own room and thing. */
export function entryBlocks(setup: SiteSetup, told: BriefedWard[], isWhole: boolean): Block[] {
  const { site } = setup
  const section = site.name
  const keys = keysOf(site)
  const toldUnder = groupBy(told, ({ under }) => under)
  const toldElsewhere = groupBy(
    told.filter(({ ward, under }) => ward.bearer !== under.index),
    ({ ward }) => ward.bearer,
  )

  // A warded door is told in the first of its rooms, and the others point to it.
  const sharedDoors = groupBy(
    [...toldUnder.keys()].flatMap((thing) =>
      roomsNaming(site, thing)
        .slice(1)
        .map((room) => ({ room, key: keys.get(thing.id)! })),
    ),
    ({ room }) => room,
  )

  function thingBlocks(thing: SiteThing): Block[] {
    const wards = toldUnder.get(thing) ?? []
    const aside = [
      roomNameOf(setup, thing),
      thing.carrier !== undefined && `carried by ${setup.things[thing.carrier]!.name}`,
      thing.record.door === 'secret' ? 'a secret door' : thing.record.hidden && 'hidden',
    ]
    const pointers = (toldElsewhere.get(thing.index) ?? []).map(
      ({ ward, under }) => `${ward.name}: see ${keys.get(under.id)}.`,
    )
    const props = {
      letter: keys.get(thing.id),
      name: thing.name,
      aside: aside.filter(Boolean).join(' · '),
      pointers: pointers.join(' '),
    }
    const reminder = block(ThingHeading, { ...props, notes: '' }, { section })
    const heading = withNotes(thing.record.notes, section, (notes) =>
      block(ThingHeading, { ...props, notes }, { section, keepsWithNext: wards.length > 0, reminder }),
    )
    return [
      ...heading,
      ...wards.flatMap(({ ward, brief, followsTrigger }, i) => {
        const place = ward.bearer === thing.index ? undefined : `at ${brief.key}, on ${setup.things[ward.bearer]!.name}`
        const keepsWithNext = wards[i + 1]?.followsTrigger && !followsTrigger
        return wardBlocks({ brief, place, followsTrigger }, { section, head: heading[0], keepsWithNext })
      }),
    ]
  }

  function roomBlocks({ floor, room, things }: RoomEntry): Block[] {
    if (things.length === 0 && !(isWhole && room?.notes)) return []
    const name = room?.name ?? (site.rooms.length > 0 ? 'Outside the rooms' : floor.name)
    const doors = (room && sharedDoors.get(room)) ?? []
    const aside = [
      doors.length > 0 && `see also ${listed(doors.map(({ key }) => key))}`,
      room?.hidden && 'hidden',
      site.floors.length > 1 && name !== floor.name && floor.name,
    ]
      .filter(Boolean)
      .join(' · ')
    const heading = withNotes(room?.notes ?? '', section, (notes) =>
      block(RoomHeading, { name, aside, notes }, { section, keepsWithNext: things.length > 0 }),
    )
    return [...heading, ...things.flatMap(thingBlocks)]
  }

  const hasEntry = (thing: SiteThing) => toldUnder.has(thing) || (isWhole && (keys.has(thing.id) || thing.record.notes))
  return byRoom(setup, setup.things.filter(hasEntry)).flatMap(roomBlocks)
}
