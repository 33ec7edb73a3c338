// Who there is to arrange, once the links that must stay have been set apart.
import { headsOf, type Source } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import type { Id } from '../../base/fields'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { isMage } from '../../people/implants'
import { isWilling, sharePatron } from '../../people/pool'
import { admitLinks, setsLeadersPledge, type Admission } from '../links/admission'
import { channelOf, donorSlots } from '../links/limits'
import { bondOf, faultsOf } from '../links/link-rules'
import { giftOf, livingIn, type Terms } from '../links/offer'
import { revised } from '../revision'
import type { RitualSetup } from '../setup'
import { linkedHeads } from '../links/stands'
import { CIRCLE_PIECE, LEADER_PIECE, type Piece } from './puzzle'

/** So many like heads, each of them this piece. */
export interface Group {
  piece: Piece
  heads: number
}

export interface Cast {
  /** Pinned links and sacrifices, as they are. */
  kept: Link[]
  /** Fetishes and props that have only one best receiver. Their energy is in that receiver's piece. */
  settled: Link[]
  /** The circle, the leader, each mage who can receive, and each fetish that several of them could open. */
  pieces: Piece[]
  /** Everyone else who is free to move. */
  groups: Group[]
}

const FULL: Terms = { sacrifice: false }

export function castOf(whole: RitualSetup, leader: Character): Cast {
  const isKept = (link: Link) => link.pinned || bondOf(whole, link).role === 'sacrifice'
  const kept = whole.ritual.links.filter(isKept)
  const setup = revised(whole, { ritual: { links: kept } })
  const { rules, sources } = setup
  const admissions = admitLinks(setup)
  const linked = linkedHeads(setup)
  const freeHeads = (source: Source) =>
    source.record.id === leader.id ? 0 : headsOf(source) - (linked.get(source.record.id) ?? 0)

  /** Whether a link from someone willing, or from this object, would carry energy. */
  const willingStranger: Source = { list: 'characters', record: { ...leader, willing: true, age: 'adult' } }
  const accepts = (to: Id, source: Source = willingStranger) =>
    faultsOf(bondOf(setup, { from: source.record.id, to, sacrifice: false }, source), setup).length === 0

  /** The average of so many heads, which is a fraction where they have odd points (G9). */
  function pieceOf(source: Source, terms: Terms, heads = 1): Piece {
    const person = livingIn(source, terms)
    const { own, room, granted } = giftOf(source, terms, heads, rules)
    const sharesPatron = person !== undefined && sharePatron(person, leader)
    return {
      source: source.record.id,
      own: own / heads,
      room: room / heads,
      granted: sharesPatron ? granted / heads : 0,
      sharesPatron,
      slots: person && isMage(person) && accepts(person.id) ? donorSlots(person, rules) : 0,
      people: person && person.id !== leader.id ? 1 : 0,
      takesByForce: person?.arts.force ?? false,
      isWilling: !person || isWilling(person),
    }
  }

  const places = accepts(RITUAL) ? channelOf(leader, rules) : 0
  const leadersPledge = admissions.find((admission) => setsLeadersPledge(admission, setup))?.link.pledge
  const pieces: Piece[] = [
    {
      source: RITUAL,
      own: 0,
      room: Infinity,
      granted: 0,
      sharesPatron: true,
      slots: places,
      people: 0,
      takesByForce: false,
      isWilling: true,
    },
    { ...pieceOf(sources.get(leader.id)!, { ...FULL, pledge: leadersPledge }), receivers: [CIRCLE_PIECE] },
  ]

  const carrying = admissions.filter((admission) => admission.giving > 0 && !setsLeadersPledge(admission, setup))
  const canReceive = ({ list, record }: Source) => list === 'characters' && record.count === 1 && isMage(record)
  const isPinnedRelay = ({ role, source }: Admission) => role !== 'sacrifice' && canReceive(source)
  const free = [...sources.values()].filter((source) => freeHeads(source) > 0)
  for (const source of free.filter(canReceive)) pieces.push(pieceOf(source, FULL))
  for (const { source, link } of carrying.filter(isPinnedRelay)) pieces.push(pieceOf(source, link))
  const indexOf = new Map(pieces.map(({ source }, i) => [source, i]))

  for (const admission of carrying) {
    const { link, source, role, giving } = admission
    const receiver = indexOf.get(link.to)
    if (isPinnedRelay(admission)) pieces[indexOf.get(link.from)!]!.receivers = receiver === undefined ? [] : [receiver]
    else if (receiver !== undefined) pourInto(pieces[receiver]!, pieceOf(source, link, giving), giving)
    if (receiver !== undefined && (role === 'donor' || role === 'participant')) pieces[receiver]!.slots -= giving
  }

  // A pinned relay and his people come with whoever he is pinned to, whether the search links him or not.
  for (const relay of pieces.slice(LEADER_PIECE + 1)) {
    let bearer = relay
    while (bearer.receivers?.[0] !== undefined) bearer = pieces[bearer.receivers[0]]!
    if (bearer !== relay) [bearer.people, relay.people] = [bearer.people + relay.people, 0]
  }

  const settled: Link[] = []
  const receiverIds = [...indexOf.keys()]
  for (const source of free.filter(({ list }) => list !== 'characters')) {
    // Straight to the ritual, or else to the leader, it passes through the fewest rooms.
    const nearest = receiverIds.slice(0, LEADER_PIECE + 1).find((to) => accepts(to, source))
    const keyholders = source.list === 'fetishes' ? source.record.locks.flatMap(({ by }) => by ?? []) : []
    const options =
      nearest === undefined
        ? [...new Set(keyholders)].filter((to) => indexOf.has(to) && accepts(to, source))
        : [nearest]
    const piece = { ...pieceOf(source, FULL), receivers: options.map((to) => indexOf.get(to)!) }
    if (options.length > 1) pieces.push(piece)
    if (options.length !== 1) continue
    settled.push({ from: piece.source, to: options[0]!, sacrifice: false })
    pourInto(pieces[piece.receivers[0]!]!, piece, 1)
  }

  const others = free.filter((source) => source.list === 'characters' && !canReceive(source))
  return {
    kept,
    settled,
    pieces,
    groups: others.map((source) => ({ piece: pieceOf(source, FULL, headsOf(source)), heads: freeHeads(source) })),
  }
}

export function pourInto(receiver: Piece, { own, room, granted, people }: Piece, heads: number): void {
  receiver.own += heads * Math.min(room, own)
  receiver.granted += heads * granted
  receiver.people += heads * people
}
