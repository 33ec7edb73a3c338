// What it would do to put people somewhere. The canvas, the timeline, the lists and the inspector all ask here.
import { clamped, sumBy } from '../base/arithmetic'
import type { Id, Point } from '../base/fields'
import { groupBy } from '../base/group-by'
import { memoizeByIdentity } from '../base/memoize'
import { counted, figure } from '../base/words'
import { headsOf, type Campaign, type Source } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import type { Character } from '../campaign/records/character'
import { RITUAL } from '../campaign/records/ritual'
import { isMage } from '../people/implants'
import { partyOf, reseat, setLeader } from './edits/ritual'
import type { Berth, Party } from './edits/seating'
import { addThreats, removalOf } from './edits/threats'
import { bondOf, faultsOf } from './links/link-rules'
import { linkedHeads, standsIn, type Stand } from './links/stands'
import type { RitualSetup } from './setup'
import type { MageFlow } from './verdict/flow'

/** A source from the roster, or one of its stands from the scene. */
export interface Load {
  source: Source
  stand?: Stand
  /** From the token that was picked up. */
  offset?: Offset
}

type Offset = { x: number; y: number }

export type RitualDropTarget =
  | { kind: 'circle' | 'altar' }
  | { kind: 'receiver'; person: Character }
  /** Open ground, where a linked token only moves. */
  | { kind: 'floor'; at: Offset }
  | { kind: 'aside' }
  /** Back in the roster. */
  | { kind: 'away' }
  | { kind: 'timeline'; round: number }

export interface RitualDrop {
  caption: string
  /** Why a link would carry nothing. It is still made, and shown broken. */
  objection?: string
  /** Absent if nothing would change. */
  edit?: Edit
  /** The link that they end up on. */
  berth?: Berth
}

export const loadOf = (stand: Stand): Load => ({ source: stand.source, stand })

export const nameOf = (loads: readonly { source: Source }[]): string =>
  loads.length === 1 ? loads[0]!.source.record.name : counted(loads.length, 'token')

export const isAt = ({ link }: Stand, berth?: Berth): boolean =>
  link?.to === berth?.to && link?.sacrifice === berth?.sacrifice

const standsOf = memoizeByIdentity(standsIn)
const idOf = ({ source }: Load): Id => source.record.id
const isLiving = ({ source }: Load): boolean => source.list === 'characters'

/** `mages` is the last verdict's. Without it, every mage is taken to have slots enough. */
export function dropsOf(
  loads: Load[],
  campaign: Campaign,
  setup: RitualSetup,
  mages?: ReadonlyMap<Id, MageFlow>,
): (target: RitualDropTarget) => RitualDrop {
  const { ritual, leader, rules } = setup
  const name = nameOf(loads)
  const linked = linkedHeads(setup)
  const followers = loads.filter((load) => idOf(load) !== leader?.id)
  const tops = topsOf(followers)
  const feeders = feedersOf(tops.map(idOf), setup)

  /** From the roster come the heads that have no link yet or, if there are none, the largest group that has. */
  function partyFor({ source, stand }: Load, berth?: Berth): Party | undefined {
    if (stand) return berth && isAt(stand, berth) ? undefined : partyOf(stand)
    const { id } = source.record
    const unlinked = headsOf(source) - (linked.get(id) ?? 0)
    if (unlinked > 0) return { source: id, heads: unlinked }
    const others = standsOf(setup).filter(
      (each) => each.source.record.id === id && each.role === 'linked' && !isAt(each, berth),
    )
    const [largest] = others.toSorted((a, b) => b.heads - a.heads)
    return largest && partyOf(largest)
  }

  function linking(caption: string, berth: Berth, who = tops, slots = Infinity): RitualDrop {
    let free = slots
    const moves = who.flatMap((load) => {
      const party = partyFor(load, berth)
      if (!party) return []
      // A crowd gives a mage as many heads as he has slots for, and the rest stay where they are.
      if (isLiving(load)) {
        party.heads = clamped(free, 1, party.heads)
        free -= party.heads
      }
      return { source: load.source, party }
    })
    const [first, ...more] = moves
    if (!first) return { caption: 'Already there' }

    const faultOf = ({ source, party }: typeof first) =>
      faultsOf(bondOf(setup, { from: party.source, ...berth }, source), setup)[0]?.message
    const shortage = slots > 0 ? `There ${slots > 1 ? 'are' : 'is'} only ${counted(slots, 'free slot')}.` : NO_SLOT
    const share = more.length > 0 ? nameOf(moves) : `${figure(first.party.heads)} of ${figure(headsOf(first.source))}`
    return {
      caption: more.length > 0 || headsOf(first.source) > 1 ? `${caption}: ${share}` : caption,
      objection:
        faultOf(first) ??
        (feeders.has(berth.to) ? 'That would make a loop.' : free < 0 ? shortage : more.map(faultOf).find(Boolean)),
      edit: reseat(ritual.id, `link ${name}`, (seating) => moves.forEach(({ party }) => seating.shift(party, berth))),
      berth,
    }
  }

  function onFloor(at: Offset): RitualDrop {
    const moves = followers.map((load) => {
      const { x, y } = load.offset ?? { x: 0, y: 0 }
      return { party: partyFor(load)!, to: [Math.round(at.x + x), Math.round(at.y + y)] satisfies Point }
    })
    return {
      caption: followers.some(({ stand }) => stand) || moves[0]!.party.link !== undefined ? 'Move' : STAND_ASIDE,
      edit: reseat(ritual.id, `move ${name}`, (seating) => moves.forEach(({ party, to }) => seating.put(party, to))),
    }
  }

  /** Of a split crowd, only the heads that were carried are removed. */
  function removing(round: number): RitualDrop {
    if (!loads.every((load) => setup.sources.has(idOf(load)))) return { caption: `${name} is not in this ritual` }
    const threats = [...groupBy(loads, idOf)].map(([id, parts]) => {
      const all = headsOf(parts[0]!.source)
      const carried = sumBy(parts, ({ stand }) => stand?.heads ?? all)
      return removalOf(id, round, carried < all ? carried : undefined)
    })
    return { caption: `Remove ${name} after round ${round}`, edit: addThreats(ritual.id, threats) }
  }

  const each = (who: Load[], label: string, move: 'shift' | 'dismiss') =>
    reseat(ritual.id, label, (seating) => who.forEach((load) => seating[move](partyFor(load)!)))

  return (target) => {
    if (target.kind === 'away') {
      const here = loads.filter(({ stand }) => stand)
      return here.length > 0
        ? { caption: 'Leave the ritual', edit: each(here, `remove ${name}`, 'dismiss') }
        : { caption: name }
    }
    if (target.kind === 'timeline') return removing(target.round)
    if (followers.length === 0) return { caption: `${name} leads, and stays in the circle` }

    switch (target.kind) {
      case 'circle': {
        const { list, record } = loads[0]!.source
        if (!leader && loads.length === 1 && list === 'characters' && isMage(record) && record.count === 1) {
          return { caption: 'Lead the ritual', edit: setLeader(campaign, ritual.id, record.id) }
        }
        return linking('Join the circle', { to: RITUAL, sacrifice: false })
      }
      case 'altar': {
        if (!followers.every(isLiving)) return { caption: 'Only the living can be sacrificed' }
        // Without participants a death, like all else, must be taken by a mage.
        return linking(
          'Sacrifice',
          { to: rules.participants || !leader ? RITUAL : leader.id, sacrifice: true },
          followers,
        )
      }
      case 'receiver': {
        const { id, name: receiver } = target.person
        return linking(`Give to ${receiver}`, { to: id, sacrifice: false }, tops, mages?.get(id)?.freeSlots)
      }
      case 'floor':
        return onFloor(target.at)
      case 'aside':
        return { caption: STAND_ASIDE, edit: each(followers, `stand ${name} aside`, 'shift') }
    }
  }
}

const STAND_ASIDE = 'Stand aside, not linked'
const NO_SLOT = 'There is no free slot.'

/** A pyramid that is carried whole stays a pyramid: only those who give to nobody else in the load are relinked. */
function topsOf(loads: Load[]): Load[] {
  const ids = new Set<Id | undefined>(loads.map(idOf))
  const tops = loads.filter(({ stand }) => !ids.has(stand?.link?.to))
  return tops.length > 0 ? tops : loads
}

/** These sources, and everyone whose energy passes through them. */
function feedersOf(ids: Id[], { ritual }: RitualSetup): Set<Id> {
  const linksTo = groupBy(ritual.links, ({ to }) => to)
  const feeders = new Set(ids)
  for (const receiver of feeders) {
    for (const { from } of linksTo.get(receiver) ?? []) feeders.add(from)
  }
  return feeders
}
