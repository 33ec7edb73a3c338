// What it would do to put people somewhere. The canvas, the timeline, the lists and the inspector all ask here.
import { clamped, sumBy } from '../../base/arithmetic'
import type { Id } from '../../base/fields'
import { groupBy } from '../../base/group-by'
import { memoizeByIdentity } from '../../base/memoize'
import { counted, figure } from '../../base/words'
import { headsOf } from '../../campaign/campaign'
import type { Edit } from '../../campaign/edits/edit'
import type { Character } from '../../campaign/records/character'
import { RITUAL } from '../../campaign/records/ritual'
import type { MageFlow } from '../../gathering/breakdown'
import { whyNoLink, type Destination } from '../../gathering/link-rules'
import { isLoneMage, nearestReceiver, unlinkedHeads } from '../../gathering/setup'
import type { RitualSetup } from '../setup'
import { nameOf, tokensIn, type Token } from '../tokens'
import type { Heads } from './link-draft'
import { relink, setLeader } from './ritual'
import { addThreats, removalOf } from './threats'

type Offset = { x: number; y: number }

export interface DraggedToken extends Token {
  /** From the token that was picked up. */
  offset?: Offset
}

export type RitualDropTarget =
  /** Away is back in the roster. */
  | { kind: 'circle' | 'altar' | 'aside' | 'away' }
  | { kind: 'receiver'; person: Character }
  /** Open ground, where a linked token only moves. */
  | { kind: 'floor'; at: Offset }
  | { kind: 'timeline'; round: number }

export interface RitualDrop {
  caption: string
  /** Why a link would carry nothing. It is still made, and shown broken. */
  objection?: string
  /** Absent if nothing would change. */
  edit?: Edit
  /** The link that they end up on. */
  destination?: Destination
}

export const isAt = ({ link }: Token, destination?: Destination): boolean =>
  link?.to === destination?.to && link?.sacrifice === destination?.sacrifice

const tokensOf = memoizeByIdentity(tokensIn)
const idOf = ({ source }: Token): Id => source.record.id
const isInRitual = ({ role }: Token): boolean => role !== 'roster'
const isLiving = ({ source }: Token): boolean => source.list === 'characters'

/** `mages` is the last verdict's. Without it, every mage is taken to have slots enough. */
export function dropsOf(dragged: DraggedToken[], setup: RitualSetup, mages?: ReadonlyMap<Id, MageFlow>) {
  const { ritual, leader } = setup
  const name = nameOf(dragged)
  const unlinked = unlinkedHeads(setup, ritual.links)
  const followers = dragged.filter((token) => idOf(token) !== leader?.id)
  const tops = topsOf(followers)
  const feeders = feedersOf(tops.map(idOf), setup)

  /** From the roster come the heads that have no link yet or, if there are none, the largest group that has. */
  function headsFor(token: Token, destination?: Destination): Heads | undefined {
    if (isInRitual(token)) return destination && isAt(token, destination) ? undefined : token
    if (unlinked(token.source) > 0) return { ...token, heads: unlinked(token.source) }
    return tokensOf(setup)
      .filter((other) => idOf(other) === idOf(token) && other.role === 'linked' && !isAt(other, destination))
      .toSorted((a, b) => b.heads - a.heads)[0]
  }

  function linking(caption: string, destination: Destination, who = tops, slots = Infinity): RitualDrop {
    let free = slots
    const moves = who.flatMap((token) => {
      const move = headsFor(token, destination)
      if (!move || !isLiving(token)) return move ?? []
      // A crowd gives a mage as many heads as he has slots for, and the rest stay where they are.
      const heads = clamped(free, 1, move.heads)
      free -= heads
      return { ...move, heads }
    })
    const [first, ...more] = moves
    if (!first) return { caption: 'Already there' }

    const faultOf = ({ source }: Heads) => whyNoLink(setup, source, destination)?.message
    const loop = feeders.has(destination.to) ? 'That would make a loop.' : undefined
    const shortage = slots > 0 ? `There ${slots > 1 ? 'are' : 'is'} only ${counted(slots, 'free slot')}.` : NO_SLOT
    const share = more.length > 0 ? nameOf(moves) : `${figure(first.heads)} of ${figure(headsOf(first.source))}`
    return {
      caption: more.length > 0 || headsOf(first.source) > 1 ? `${caption}: ${share}` : caption,
      objection: faultOf(first) ?? loop ?? (free < 0 ? shortage : more.map(faultOf).find(Boolean)),
      edit: relink(ritual.id, `link ${name}`, (links) => moves.forEach((move) => links.move(move, destination))),
      destination,
    }
  }

  function onFloor({ x, y }: Offset): RitualDrop {
    const isMove = followers.some(isInRitual) || headsFor(followers[0]!)!.index !== undefined
    const edit = relink(ritual.id, `move ${name}`, (links) => {
      for (const { offset = { x: 0, y: 0 }, ...token } of followers) {
        links.placeAt(headsFor(token)!, [Math.round(x + offset.x), Math.round(y + offset.y)])
      }
    })
    return { caption: isMove ? 'Move' : STAND_ASIDE, edit }
  }

  /** Of a split crowd, only the heads that were dragged are removed. */
  function removing(round: number): RitualDrop {
    if (!dragged.every((token) => setup.sources.has(idOf(token)))) return { caption: `${name} is not in this ritual` }
    const threats = [...groupBy(dragged, idOf)].map(([id, parts]) => {
      const heads = sumBy(parts, (part) => part.heads)
      return removalOf(id, round, heads < headsOf(parts[0]!.source) ? heads : undefined)
    })
    return { caption: `Remove ${name} after round ${round}`, edit: addThreats(ritual.id, threats) }
  }

  const each = (who: Token[], label: string, method: 'move' | 'remove') =>
    relink(ritual.id, label, (links) => who.forEach((token) => links[method](headsFor(token)!)))

  return (target: RitualDropTarget): RitualDrop => {
    if (target.kind === 'away') {
      const here = dragged.filter(isInRitual)
      if (here.length === 0) return { caption: name }
      return { caption: 'Leave the ritual', edit: each(here, `remove ${name}`, 'remove') }
    }
    if (target.kind === 'timeline') return removing(target.round)
    if (followers.length === 0) return { caption: `${name} leads, and stays in the circle` }

    switch (target.kind) {
      case 'circle':
        return !leader && dragged.length === 1 && isLoneMage(dragged[0]!.source)
          ? { caption: 'Lead the ritual', edit: setLeader(ritual.id, dragged[0]!.source.record) }
          : linking('Join the circle', { to: RITUAL, sacrifice: false })
      case 'altar':
        return followers.every(isLiving)
          ? linking('Sacrifice', { to: nearestReceiver(setup), sacrifice: true }, followers)
          : { caption: 'Only the living can be sacrificed' }
      case 'receiver': {
        const { id, name: receiver } = target.person
        return linking(`Give to ${receiver}`, { to: id, sacrifice: false }, tops, mages?.get(id)?.freeSlots)
      }
      case 'floor':
        return onFloor(target.at)
      case 'aside':
        return { caption: STAND_ASIDE, edit: each(followers, `stand ${name} aside`, 'move') }
    }
  }
}

const STAND_ASIDE = 'Stand aside, not linked'
const NO_SLOT = 'There is no free slot.'

/** A pyramid that is dragged whole stays a pyramid: only those who give to nobody else among them are relinked. */
function topsOf(tokens: Token[]): Token[] {
  const ids = new Set<Id | undefined>(tokens.map(idOf))
  const tops = tokens.filter(({ link }) => !ids.has(link?.to))
  return tops.length > 0 ? tops : tokens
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
