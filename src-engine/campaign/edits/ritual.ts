// Moving people about in a ritual.
import { current } from 'immer'
import type { Change, Fix } from '../../ritual/fix'
import { headsOn, type Stand } from '../../ritual/stands'
import { headsOf, sourceAt, type Campaign } from '../campaign'
import type { Id, Point } from '../records/fields'
import { RITUAL, type Link, type Ritual } from '../records/ritual'
import type { Edit } from './edit'
import { setAt } from './paths'
import { change, releaseDonorsOf } from './records'

/** So many heads of one source, taken from one of its links or else from those who have none. */
export interface Party {
  source: Id
  heads: number
  link?: number
}

export type Berth = Pick<Link, 'to' | 'sacrifice'>

export const partyOf = ({ source, heads, index }: Stand): Party => ({ source: source.record.id, heads, link: index })

const nameOf = (campaign: Campaign, id: Id): string => sourceAt(campaign, id)!.record.name

/** Puts a party on a link or, with no berth, aside. The one place where links are split and merged. */
function shift(ritual: Ritual, campaign: Campaign, { source, heads, link: index }: Party, berth?: Berth): void {
  const all = headsOf(sourceAt(campaign, source)!)
  const withHeads = ({ count: _, ...link }: Link, count: number): Link => (count === all ? link : { ...link, count })
  let links = current(ritual).links

  const origin = links[index ?? -1]
  if (origin) {
    const left = headsOn(origin, all) - heads
    links = links.flatMap((link) => (link !== origin ? link : left > 0 ? withHeads(link, left) : []))
  }
  if (berth) {
    const joined = links.findIndex(
      (link) => link.from === source && link.to === berth.to && link.sacrifice === berth.sacrifice,
    )
    const pledge = origin?.pledge === undefined ? {} : { pledge: origin.pledge }
    links =
      joined < 0
        ? [...links, withHeads({ from: source, ...berth, ...pledge }, heads)]
        : links.with(joined, withHeads(links[joined]!, Math.min(all, headsOn(links[joined]!, all) + heads)))
  }
  ritual.links = links

  const linked = links.reduce((sum, link) => sum + (link.from === source ? headsOn(link, all) : 0), 0)
  if (linked >= all || source === ritual.leader) dismiss(ritual, source)
  else if (!ritual.present.includes(source)) ritual.present.push(source)
}

function dismiss(ritual: Ritual, source: Id): void {
  if (!ritual.present.includes(source)) return
  ritual.present = current(ritual).present.filter((id) => id !== source)
  ritual.spots = current(ritual).spots.filter(({ id }) => id !== source)
}

function placeAside(ritual: Ritual, id: Id, at: Point): void {
  if (!ritual.present.includes(id)) ritual.present.push(id)
  ritual.spots = [...current(ritual).spots.filter((spot) => spot.id !== id), { id, at }]
}

export const link = (campaign: Campaign, ritual: Id, party: Party, berth: Berth): Edit =>
  change('rituals', ritual, `${berth.sacrifice ? 'sacrifice' : 'link'} ${nameOf(campaign, party.source)}`, (draft) =>
    shift(draft, campaign, party, berth),
  )

export const standAside = (campaign: Campaign, ritual: Id, party: Party, at?: Point): Edit =>
  change('rituals', ritual, `stand ${nameOf(campaign, party.source)} aside`, (draft) => {
    shift(draft, campaign, party)
    if (at) placeAside(draft, party.source, at)
  })

export const move = (campaign: Campaign, ritual: Id, { source, link: index }: Party, at: Point): Edit =>
  change('rituals', ritual, `move ${nameOf(campaign, source)}`, (draft) => {
    if (index === undefined) placeAside(draft, source, at)
    else draft.links[index]!.at = at
  })

/** Takes a party off the scene. If that is the last of the source, those who gave to it stand aside. */
export const leave = (campaign: Campaign, ritual: Id, { source, link: index }: Party): Edit =>
  change('rituals', ritual, `remove ${nameOf(campaign, source)} from the ritual`, (draft) => {
    if (draft.leader === source && (index === undefined || draft.links[index]!.to === RITUAL)) delete draft.leader
    if (index === undefined) dismiss(draft, source)
    else draft.links = current(draft).links.toSpliced(index, 1)

    const { leader, links, present, threats } = current(draft)
    if (leader === source || present.includes(source) || links.some(({ from }) => from === source)) return
    releaseDonorsOf(source, draft)
    draft.threats = threats.filter(({ remove }) => remove !== source)
  })

/** The new leader takes over the old one's donors, and the old one takes the new one's place, if he had one. */
export const setLeader = (campaign: Campaign, ritual: Id, leader: Id): Edit =>
  change('rituals', ritual, `make ${nameOf(campaign, leader)} the leader`, (draft) => {
    const { leader: former, links, present, spots } = current(draft)
    if (former === leader) return
    draft.leader = leader
    if (former === undefined) {
      draft.links = links.filter(({ from }) => from !== leader)
      return dismiss(draft, leader)
    }
    const swapped = (id: Id) => (id === leader ? former : id === former ? leader : id)
    const taken = ({ pledge: _, count: __, ...link }: Link): Link => ({ ...link, sacrifice: false })
    draft.links = links
      .filter(({ from }) => from !== former)
      .map((link) => ({
        ...(link.from === leader ? taken(link) : link),
        from: swapped(link.from),
        to: swapped(link.to),
      }))
    draft.present = present.map(swapped)
    draft.spots = spots.map(({ id, at }) => ({ id: swapped(id), at }))
  })

/** G6: the leader's pledge lives on a link to the ritual that does nothing else. */
export const setPledge = (ritual: Id, { source, link: index }: Party, pledge: number | undefined): Edit =>
  change('rituals', ritual, 'change the pledge', (draft) => {
    if (source !== draft.leader) return setAt(draft, ['links', index!, 'pledge'], pledge)
    const others = current(draft).links.filter(({ from, to }) => from !== source || to !== RITUAL)
    if (pledge !== undefined) draft.links = [...others, { from: source, to: RITUAL, sacrifice: false, pledge }]
    else if (others.length < draft.links.length) draft.links = others
  })

/** Heads that a link gives up stand aside. */
export const setHeads = (ritual: Id, index: number, heads: number | undefined): Edit =>
  change('rituals', ritual, 'change the heads on a link', (draft, before) => {
    setAt(draft, ['links', index, 'count'], heads)
    shift(draft, before, { source: draft.links[index]!.from, heads: 0 })
  })

export const tidy = (ritual: Id): Edit =>
  change('rituals', ritual, 'tidy the layout', (draft) => {
    for (const each of draft.links) delete each.at
    if (draft.spots.length > 0) draft.spots = []
  })

export const applyFix = (ritual: Id, { label, change: proposal }: Fix): Edit => ({
  label: label.toLowerCase(),
  apply: (draft, before) => applyChange(draft, before, draft.rituals.byId.get(ritual)!, proposal),
})

function applyChange(draft: Campaign, before: Campaign, ritual: Ritual, proposal: Change): void {
  const berthAt = (to: Id | undefined) => (to === undefined ? undefined : { to, sacrifice: false })
  const allOf = (id: Id) => headsOf(sourceAt(before, id)!)
  switch (proposal.kind) {
    case 'move-heads': {
      const origin = ritual.links[proposal.link]!
      const heads = headsOn(origin, allOf(origin.from)) - proposal.keep
      return shift(ritual, before, { source: origin.from, heads, link: proposal.link }, berthAt(proposal.to))
    }
    case 'link':
      return shift(ritual, before, { source: proposal.source, heads: allOf(proposal.source) }, berthAt(proposal.to))
    case 'set-rules':
      return void Object.assign(ritual.rules, proposal.rules)
    case 'set-person':
      return void Object.assign(draft.characters.byId.get(proposal.id)!, proposal.fields)
    case 'set-spell':
      return void Object.assign(draft.spells.byId.get(proposal.id)!, proposal.fields)
  }
}
