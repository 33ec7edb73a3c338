// Remedies that bring something new to the ritual, each at the least size that closes the gap.
import { sumBy } from '../../base/arithmetic'
import { LIMITS, type Id } from '../../base/fields'
import { counted, figure } from '../../base/words'
import { headsOf, personIn, sourceOf, type Campaign, type Source } from '../../campaign/campaign'
import { freshId, sourceNameMaker } from '../../campaign/edits/naming'
import { characterSchema, type Character } from '../../campaign/records/character'
import { fetishSchema } from '../../campaign/records/fetish'
import { propSchema } from '../../campaign/records/prop'
import type { Link } from '../../campaign/records/ritual'
import { donorSlots } from '../../gathering/limits'
import { nearestReceiver, unlinkedHeads } from '../../gathering/setup'
import { vacanciesIn } from '../../gathering/vacancies'
import { isMage } from '../../people/implants'
import { adultPool, poolOf } from '../../people/pool'
import { availableIn, type RitualPlan } from '../plan'
import type { Variant } from '../setup'
import { smallest, type Remedy } from './remedy'

const NAMES = { crowd: 'Cultists', relay: 'Relay mage', fetish: 'Fetish', prop: 'Prop', captives: 'Captives' }

/** An id and a name for each, which nothing in the campaign has yet. */
export type Newcomers = Record<keyof typeof NAMES, { id: Id; name: string }>

export function newcomersTo(campaign: Campaign): Newcomers {
  const fresh = sourceNameMaker(campaign)
  const entries = Object.entries(NAMES).map(([kind, usual]) => {
    const name = fresh(usual)
    return [kind, { name, id: freshId(campaign, 'characters', name) }]
  })
  return Object.fromEntries(entries) as Newcomers
}

export type RemedyOf = (plan: RitualPlan, newcomers: Newcomers) => Remedy | undefined

const RELAY_LEVEL = 4

const linkTo = (to: Id, from: Id, more?: Partial<Link>): Link => ({ from, to, sacrifice: false, ...more })

const isWillingAdult = (person: Character | undefined) => person?.age === 'adult' && person.willing

/** More of the largest willing crowd of adults, or a new one. */
export const moreCultists: RemedyOf = (plan, newcomers) => {
  const { ritual, sources, rules } = plan.setup
  const [largest] = [...sources.values()]
    .flatMap((source) => personIn(source) ?? [])
    .filter((person) => person.count > 1 && isWillingAdult(person) && !isMage(person))
    .toSorted((a, b) => b.count - a.count)
  const crowd = largest ?? { ...characterSchema.parse({ ...newcomers.crowd, ppe: adultPool(rules) }), count: 0 }
  const vacancies = vacanciesIn(plan)
  const places = sumBy(vacancies, ({ free }) => free)

  return smallest(plan, 1, Math.min(LIMITS.crowd - crowd.count, places), (more) => {
    // A link without a count would follow the crowd as it grows.
    const links = ritual.links.map((link) =>
      link.from === crowd.id ? { ...link, count: link.count ?? crowd.count } : link,
    )
    const plain = links.filter(({ from, sacrifice, pledge }) => from === crowd.id && !sacrifice && pledge === undefined)
    let left = more
    for (const { to, free } of vacancies) {
      const [count, joined] = [Math.min(left, free), plain.find((link) => link.to === to)]
      if (joined) joined.count! += count
      else if (count > 0) links.push(linkTo(to, crowd.id, { count }))
      left -= count
    }
    const who = largest
      ? `${figure(more)} more for “${crowd.name}”`
      : `${counted(more, 'cultist')} of ${crowd.ppe} P.P.E.`
    const grown = sourceOf({ ...crowd, count: crowd.count + more })
    return { label: `Bring ${who}`, variant: { ritual: { links }, sources: [grown] } }
  })
}

/** He takes a vacancy or, with none, the slot of the leader's last donor, who then gives to him. The idle fill his other slots. */
const relayMage: RemedyOf = (plan, { relay }) => {
  const { ritual, sources, rules } = plan.setup
  const leader = plan.setup.leader!
  const links = [...ritual.links]
  let slots = donorSlots({ level: RELAY_LEVEL }, rules)

  const [vacancy] = vacanciesIn(plan)
  if (vacancy) {
    links.push(linkTo(vacancy.to, relay.id))
  } else {
    const donors = plan.links.filter(({ role, link }) => role === 'donor' && link.to === leader.id && !link.pinned)
    const displaced = donors.findLast(({ giving, heads }) => giving === heads)
    if (!displaced) return undefined
    const { link, heads, index } = displaced
    const staying = heads > 1 ? [{ ...link, count: heads - 1 }] : []
    // He goes in at the same place in the list, since the links listed last are the ones that lose a slot.
    links.splice(index, 1, ...staying, linkTo(leader.id, relay.id), { ...link, to: relay.id, count: 1 })
    slots--
  }

  const unlinked = unlinkedHeads(plan.setup, ritual.links)
  const present = new Set(ritual.present)
  for (const [id, source] of sources) {
    const count = Math.min(unlinked(source), slots)
    if (count <= 0 || !isWillingAdult(personIn(source))) continue
    links.push(linkTo(relay.id, id, headsOf(source) > 1 ? { count } : {}))
    if (count === unlinked(source)) present.delete(id)
    slots -= count
  }

  // A mage with more than the leader has would be no relay, and no small change.
  return smallest(plan, 1, Math.min(LIMITS.ppe, poolOf(leader, rules).value), (ppe) => ({
    label: `Bring another mage, of level ${RELAY_LEVEL} with ${figure(ppe)} P.P.E.`,
    variant: {
      ritual: { links, present: [...present] },
      sources: [sourceOf(characterSchema.parse({ ...relay, mage: true, level: RELAY_LEVEL, ppe }))],
    },
  }))
}

/** What needs no slot goes where it does most good. */
const joining = ({ setup }: RitualPlan, source: Source, sacrifice = false): Variant => ({
  ritual: { links: [...setup.ritual.links, linkTo(nearestReceiver(setup), source.record.id, { sacrifice })] },
  sources: [source],
})

/** A thing brings no more than it holds, so none smaller than the gap can close it. */
const smallestThing = (plan: RitualPlan, words: string, holding: (ppe: number) => Source) =>
  smallest(plan, plan.cost.value - availableIn(plan), Math.min(LIMITS.ppe, plan.cost.value), (ppe) => ({
    label: `Add ${words} ${figure(ppe)} P.P.E.`,
    variant: joining(plan, holding(ppe)),
  }))

const aFetish: RemedyOf = (plan, { fetish }) =>
  smallestThing(plan, 'a fetish that holds', (stored) => ({
    list: 'fetishes',
    record: fetishSchema.parse({ ...fetish, capacity: stored, stored }),
  }))

const aProp: RemedyOf = (plan, { prop }) =>
  smallestThing(plan, 'a prop worth', (ppe) => ({ list: 'props', record: propSchema.parse({ ...prop, ppe }) }))

/** G8: never anyone who is in the ritual. They are new, nameless adults, and come only if the GM clicks. */
export const sacrifices: RemedyOf = (plan, { captives }) => {
  const ppe = adultPool(plan.setup.rules)
  return smallest(plan, 1, LIMITS.crowd, (count) => ({
    label: `Sacrifice ${counted(count, 'adult captive')} of ${ppe} P.P.E.`,
    variant: joining(plan, sourceOf(characterSchema.parse({ ...captives, count, ppe, willing: false })), true),
  }))
}

export const NEWCOMER_REMEDIES = [moreCultists, relayMage, aFetish, aProp]
