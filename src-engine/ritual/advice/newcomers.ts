// Remedies that bring something new to the scene, each at the least size that closes the gap.
import { sumBy } from '../../base/arithmetic'
import { headsOf, type Campaign, type Source } from '../../campaign/campaign'
import { freshId, sourceNameMaker } from '../../campaign/edits/naming'
import { characterSchema, type Character } from '../../campaign/records/character'
import { fetishSchema } from '../../campaign/records/fetish'
import { LIMITS, type Id } from '../../base/fields'
import { propSchema } from '../../campaign/records/prop'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { counted, figure } from '../../base/words'
import { adultPool } from '../../people/adult-pool'
import { isMage } from '../../people/implants'
import { isWilling, poolOf } from '../../people/pool'
import { availableIn, coversCost, freePlacesIn, leastEnough } from '../balance'
import { donorSlots } from '../links/limits'
import { flowOf } from '../verdict/flow'
import { replanned, type Plan } from '../plan'
import type { Revision } from '../revision'
import { headsOn, linkedHeads } from '../links/stands'
import { CIRCLE, pourOnAverage } from '../links/streams'

const NEWCOMER_NAMES = {
  crowd: 'Cultists',
  relay: 'Relay mage',
  fetish: 'Fetish',
  prop: 'Prop',
  captives: 'Captives',
}

/** An id and a name for each, which nothing in the campaign has yet. */
export type Newcomers = Record<keyof typeof NEWCOMER_NAMES, { id: Id; name: string }>

export function newcomersTo(campaign: Campaign): Newcomers {
  const fresh = sourceNameMaker(campaign)
  const entries = Object.entries(NEWCOMER_NAMES).map(([kind, usual]) => {
    const name = fresh(usual)
    return [kind, { name, id: freshId(campaign, 'characters', name) }]
  })
  return Object.fromEntries(entries) as Newcomers
}

export interface Remedy {
  label: string
  revision: Revision
}

export type RemedyOf = (plan: Plan, newcomers: Newcomers) => Remedy | undefined

const RELAY_LEVEL = 4

function smallest(plan: Plan, most: number, remedyOf: (size: number) => Remedy, least = 1): Remedy | undefined {
  const size = leastEnough(least, most, (tried) => coversCost(replanned(plan, remedyOf(tried).revision)))
  return size === undefined ? undefined : remedyOf(size)
}

/** A thing brings no more than it holds, so none smaller than the gap can close it. */
const smallestThing = (plan: Plan, remedyOf: (ppe: number) => Remedy) =>
  smallest(plan, Math.min(LIMITS.ppe, plan.cost.value), remedyOf, plan.cost.value - availableIn(plan))

const linkTo = (to: Id, from: Id, more?: Partial<Link>): Link => ({ from, to, sacrifice: false, ...more })
const person = (record: Character): Source => ({ list: 'characters', record })

/** Where what needs no slot does most good. */
const nearestReceiver = ({ setup }: Plan): Id => (setup.rules.participants ? RITUAL : setup.leader!.id)

/** The free places and slots that reach the ritual: the circle's first, then those of the mages with most room above them. */
function vacancies(plan: Plan): { to: Id; free: number }[] {
  const { streams } = plan
  const { passed } = pourOnAverage(streams)
  const headroom: number[] = []
  streams.forEach(
    ({ room, into }, i) => (headroom[i] = Math.min(room - passed[i]!, into === CIRCLE ? Infinity : headroom[into]!)),
  )

  const { mages } = flowOf(plan)
  const slots = streams
    .map(({ id, terms }, i) => ({
      to: id,
      free: terms.sacrifice ? 0 : (mages.get(id)?.freeSlots ?? 0),
      headroom: Math.min(headroom[i]!, Number.MAX_VALUE),
    }))
    .filter(({ headroom: room }) => room > 0)
    .toSorted((a, b) => b.headroom - a.headroom)
  return [{ to: RITUAL, free: freePlacesIn(plan) }, ...slots].filter(({ free }) => free > 0)
}

/** More of the largest willing crowd of adults, or a new one. */
export const moreCultists: RemedyOf = (plan, newcomers) => {
  const { ritual, sources } = plan.setup
  const crowds = [...sources.values()].flatMap(({ list, record }) =>
    list === 'characters' && record.count > 1 && record.age === 'adult' && isWilling(record) && !isMage(record)
      ? record
      : [],
  )
  const [largest] = crowds.toSorted((a, b) => b.count - a.count)
  const crowd = largest ?? {
    ...characterSchema.parse({ ...newcomers.crowd, ppe: adultPool(plan.setup.rules) }),
    count: 0,
  }
  const open = vacancies(plan)
  // A link without a count would follow the crowd as it grows.
  const fixedLinks = ritual.links.map((link) =>
    link.from === crowd.id ? { ...link, count: headsOn(link, crowd.count) } : link,
  )

  const most = Math.min(
    LIMITS.crowd - crowd.count,
    sumBy(open, ({ free }) => free),
  )
  return smallest(plan, most, (more) => {
    const links = [...fixedLinks]
    let left = more
    for (const { to, free } of open) {
      const count = Math.min(left, free)
      const joined = links.findIndex(
        (link) => link.from === crowd.id && link.to === to && !link.sacrifice && link.pledge === undefined,
      )
      if (count > 0 && joined >= 0) links[joined] = { ...links[joined]!, count: links[joined]!.count! + count }
      else if (count > 0) links.push(linkTo(to, crowd.id, { count }))
      left -= count
    }
    const label = largest
      ? `${figure(more)} more for “${crowd.name}”`
      : `${counted(more, 'cultist')} of ${crowd.ppe} P.P.E.`
    return {
      label: `Bring ${label}`,
      revision: { ritual: { links }, sources: [person({ ...crowd, count: crowd.count + more })] },
    }
  })
}

/** He takes a vacancy or, with none, the slot of the leader's last donor, who then gives to him. The idle fill his other slots. */
const relayMage: RemedyOf = (plan, { relay }) => {
  const { ritual, sources, leader, rules } = plan.setup
  const [vacancy] = vacancies(plan)
  const displaced = vacancy
    ? undefined
    : plan.admissions.findLast(
        ({ role, link, giving, heads }) =>
          role === 'donor' && link.to === leader!.id && giving === heads && !link.pinned,
      )
  if (!vacancy && !displaced) return undefined

  let links = [...ritual.links, linkTo(vacancy?.to ?? leader!.id, relay.id)]
  let slots = donorSlots({ level: RELAY_LEVEL }, rules)
  if (displaced) {
    const { link, heads, index } = displaced
    // He goes in at the same place in the list, since the links listed last are the ones that lose a slot.
    links = ritual.links.toSpliced(
      index,
      1,
      ...(heads > 1 ? [{ ...link, count: heads - 1 }] : []),
      linkTo(leader!.id, relay.id),
      { ...link, to: relay.id, count: 1 },
    )
    slots--
  }

  const linked = linkedHeads(plan.setup)
  const placed = new Set<Id>()
  for (const [id, source] of sources) {
    const idle = id === leader!.id ? 0 : headsOf(source) - (linked.get(id) ?? 0)
    if (
      slots <= 0 ||
      idle <= 0 ||
      source.list !== 'characters' ||
      source.record.age !== 'adult' ||
      !isWilling(source.record)
    )
      continue
    links.push(linkTo(relay.id, id, headsOf(source) > 1 ? { count: Math.min(idle, slots) } : {}))
    if (idle <= slots) placed.add(id)
    slots -= Math.min(idle, slots)
  }

  const present = ritual.present.filter((id) => !placed.has(id))
  // A mage with more than the leader has would be no relay, and no small change.
  return smallest(plan, Math.min(LIMITS.ppe, poolOf(leader!, plan.setup.rules).value), (ppe) => ({
    label: `Bring another mage, of level ${RELAY_LEVEL} with ${figure(ppe)} P.P.E.`,
    revision: {
      ritual: { links, present },
      sources: [person(characterSchema.parse({ ...relay, mage: true, level: RELAY_LEVEL, ppe }))],
    },
  }))
}

const joining = (plan: Plan, source: Source, more?: Partial<Link>): Revision => ({
  ritual: { links: [...plan.setup.ritual.links, linkTo(nearestReceiver(plan), source.record.id, more)] },
  sources: [source],
})

const aFetish: RemedyOf = (plan, { fetish }) =>
  smallestThing(plan, (stored) => ({
    label: `Add a fetish that holds ${figure(stored)} P.P.E.`,
    revision: joining(plan, { list: 'fetishes', record: fetishSchema.parse({ ...fetish, capacity: stored, stored }) }),
  }))

const aProp: RemedyOf = (plan, { prop }) =>
  smallestThing(plan, (ppe) => ({
    label: `Add a prop worth ${figure(ppe)} P.P.E.`,
    revision: joining(plan, { list: 'props', record: propSchema.parse({ ...prop, ppe }) }),
  }))

/** G8: never anyone who is on the scene. They are new, nameless adults, and come only if the GM clicks. */
export const sacrifices: RemedyOf = (plan, { captives }) =>
  smallest(plan, LIMITS.crowd, (count) => ({
    label: `Sacrifice ${counted(count, 'adult captive')} of ${adultPool(plan.setup.rules)} P.P.E.`,
    revision: joining(
      plan,
      person(characterSchema.parse({ ...captives, count, ppe: adultPool(plan.setup.rules), willing: false })),
      { sacrifice: true },
    ),
  }))

export const NEWCOMER_REMEDIES = [moreCultists, relayMage, aFetish, aProp]
