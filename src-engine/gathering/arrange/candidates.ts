// Who there is to arrange, once the links that must stay have been set apart.
import type { Id } from '../../base/fields'
import { headsOf, personIn, sourceOf, type Source } from '../../campaign/campaign'
import type { Character } from '../../campaign/records/character'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { isMage } from '../../people/implants'
import { isWilling, sharePatron } from '../../people/pool'
import { carries, gather, type Gathering } from '../gathering'
import { channelOf, donorSlots, passedOn } from '../limits'
import { needsSlotOrPlace, whyNoLink, type CheckedLink } from '../link-rules'
import { FULL_PLEDGE, giftOf, livingGiver } from '../offer'
import { isLoneMage, unlinkedHeads } from '../setup'
import { LEADER, ROOT, type SearchNode } from './search'

/** So many heads, each of them this node. */
export type LikeHeads = { node: SearchNode; heads: number }

export interface Candidates {
  /** Pinned links and sacrifices, as they are. */
  kept: Link[]
  /** Fetishes and props that have only one best receiver. Their energy is in that receiver's node. */
  settled: Link[]
  /** The root, the leader, each mage who can receive, and each fetish that several of them could open. */
  nodes: SearchNode[]
  /** Everyone else who is free to move. */
  others: LikeHeads[]
}

export function candidatesIn({ setup, links }: Gathering, leader: Character): Candidates {
  const { rules, sources } = setup
  const kept = links.flatMap(({ link, source }) => (link.pinned || (link.sacrifice && personIn(source)) ? link : []))
  const { links: keptLinks, flows } = gather(setup, kept)
  const unlinked = unlinkedHeads(setup, kept)
  const free = [...sources.values()].filter((source) => unlinked(source) > 0)

  const anyoneWilling = sourceOf({ ...leader, id: '', willing: true, age: 'adult' })
  const accepts = (to: Id, source = anyoneWilling) => !whyNoLink(setup, source, { to, sacrifice: false })

  /** The average of so many heads, which is a fraction where they have odd points (G9). */
  function nodeOf(source: Source, terms = FULL_PLEDGE, heads = 1): SearchNode {
    const person = livingGiver(source, terms)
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
  const carrying = keptLinks.filter(carries)
  const isPinnedRelay = ({ role, source }: CheckedLink) => role !== 'sacrifice' && isLoneMage(source)
  const nodes: SearchNode[] = [
    { source: RITUAL, own: 0, room: Infinity, granted: 0, sharesPatron: true, slots: places, ...NOBODY },
    { ...nodeOf(flows[0]!.source, flows[0]!.link), receivers: [ROOT] },
    ...free.filter(isLoneMage).map((source) => nodeOf(source)),
    ...carrying.filter(isPinnedRelay).map(({ source, link }) => nodeOf(source, link)),
  ]
  const indexOf = new Map(nodes.map(({ source }, i) => [source, i]))

  for (const checked of carrying) {
    const { link, source, giving } = checked
    const receiver = indexOf.get(link.to)
    if (isPinnedRelay(checked)) nodes[indexOf.get(link.from)!]!.receivers = receiver === undefined ? [] : [receiver]
    else if (receiver !== undefined) settleOn(nodes[receiver]!, nodeOf(source, link, giving), giving)
    if (receiver !== undefined && needsSlotOrPlace(checked)) nodes[receiver]!.slots -= giving
  }

  // A pinned relay and his people come with whoever he is pinned to, whether the search links him or not.
  for (const relay of nodes.slice(LEADER + 1)) {
    let top = relay
    while (top.receivers?.[0] !== undefined) top = nodes[top.receivers[0]]!
    if (top !== relay) [top.people, relay.people] = [top.people + relay.people, 0]
  }

  const settled: Link[] = []
  for (const source of free.filter((each) => !personIn(each))) {
    // Straight to the ritual, or else to the leader, it passes through the fewest rooms.
    const nearest = [RITUAL, leader.id].find((to) => accepts(to, source))
    const keyholders = new Set(source.list === 'fetishes' ? source.record.locks.flatMap(({ by }) => by ?? []) : [])
    const options = nearest ? [nearest] : [...keyholders].filter((to) => indexOf.has(to) && accepts(to, source))
    const node = { ...nodeOf(source), receivers: options.map((to) => indexOf.get(to)!) }
    if (options.length > 1) nodes.push(node)
    if (options.length !== 1) continue
    settled.push({ from: node.source, to: options[0]!, sacrifice: false })
    settleOn(nodes[node.receivers[0]!]!, node, 1)
  }

  const others = free
    .filter((source) => personIn(source) && !isLoneMage(source))
    .map((source) => ({ node: nodeOf(source, FULL_PLEDGE, headsOf(source)), heads: unlinked(source) }))
  return { kept, settled, nodes, others }
}

const NOBODY = { people: 0, takesByForce: false, isWilling: true }

/** Counts so many heads, whom nobody feeds, as part of their receiver. */
export function settleOn(receiver: SearchNode, { own, room, granted, people }: SearchNode, heads: number): void {
  receiver.own += heads * passedOn(own, room)
  receiver.granted += heads * granted
  receiver.people += heads * people
}
