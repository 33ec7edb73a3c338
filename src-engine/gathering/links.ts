// Which links carry energy, and for how many heads: the rules that links break together.
import type { Id } from '../base/fields'
import { counted, figure } from '../base/words'
import { headsOf } from '../campaign/campaign'
import type { Link } from '../campaign/records/ritual'
import { channelOf, donorSlots } from './limits'
import { checkLink, cutTo, fault, receiverFault, type CheckedLink } from './link-rules'
import type { GatheringSetup } from './setup'

/** One for each link, in order. */
export function checkLinks(setup: GatheringSetup, links: readonly Link[]): CheckedLink[] {
  const checked = links.map((link, index) => checkLink(setup, link, index))
  const others = checked.filter(({ role }) => role !== 'leader')
  linkEachHeadOnce(others, setup)
  refuseGiftsToTheDead(others)
  refuseLoops(others, setup)
  fillSlotsAndPlaces(others, setup)
  return checked
}

/** G9, G3: each head has one link, and the leader's is to the ritual. */
function linkEachHeadOnce(links: CheckedLink[], { leader }: GatheringSetup): void {
  const linked = new Map<Id, number>()
  for (const checked of links) {
    const { id, name } = checked.source.record
    const all = headsOf(checked.source)
    const left = Math.max(0, all - (linked.get(id) ?? 0))
    linked.set(id, (linked.get(id) ?? 0) + checked.heads)

    if (id === leader?.id) {
      cutTo(checked, 0, fault('G3', 'the leader', `${name} leads, so can give only to the ritual.`))
    } else if (checked.heads > left) {
      const shortage = `only ${figure(left)} of ${figure(all)} are left for a link of ${figure(checked.heads)}`
      const message = all === 1 && left === 0 ? `${name} is already linked.` : `${name}: ${shortage}.`
      cutTo(checked, left, fault('G9', all === 1 ? 'already linked' : 'too few heads', message))
    }
  }
}

/** G8 */
function refuseGiftsToTheDead(links: CheckedLink[]): void {
  const dead = new Set(links.flatMap(({ role, giving, link }) => (role === 'sacrifice' && giving > 0 ? link.from : [])))
  for (const checked of links.filter(({ link }) => dead.has(link.to))) {
    cutTo(checked, 0, receiverFault('G8', 'given to a sacrifice', 'is sacrificed', checked))
  }
}

/** G3 */
function refuseLoops(links: CheckedLink[], { leader }: GatheringSetup): void {
  const fromOneHead = links.filter(({ source, link }) => headsOf(source) === 1 && link.from !== leader?.id)
  const outgoing = new Map(fromOneHead.toReversed().map((checked) => [checked.link.from, checked]))

  const walked = new Set<CheckedLink>()
  for (const start of outgoing.values()) {
    const trail: CheckedLink[] = []
    let next: CheckedLink | undefined = start
    for (; next && !walked.has(next); next = outgoing.get(next.link.to)) {
      walked.add(next)
      trail.push(next)
    }
    for (const checked of next && trail.includes(next) ? trail.slice(trail.indexOf(next)) : []) {
      cutTo(checked, 0, fault('G3', 'a loop', `The link from ${checked.source.record.name} is part of a loop.`))
    }
  }
}

const SHORTAGES = {
  donor: { limitOf: donorSlots, rule: 'G5', brief: 'no free slot', verb: 'coordinate', lack: 'slot' },
  participant: { limitOf: channelOf, rule: 'G2', brief: 'no place left', verb: 'channel', lack: 'place' },
} as const

/** G2, G5: in the order listed, and only for links that break no other rule. */
function fillSlotsAndPlaces(links: CheckedLink[], { rules }: GatheringSetup): void {
  const taken = new Map<Id, number>()
  for (const checked of links) {
    const { link, source, role, receiver, heads, giving } = checked
    if (!receiver || (role !== 'donor' && role !== 'participant')) continue

    const { limitOf, rule, brief, verb, lack } = SHORTAGES[role]
    const limit = limitOf(receiver, rules)
    const free = limit - (taken.get(link.to) ?? 0)
    taken.set(link.to, limit - free + Math.min(giving, free))
    if (giving <= free) continue

    const who = `${heads > 1 ? `${figure(giving - free)} of ` : ''}${source.record.name}`
    const message = `${receiver.name} can ${verb} only ${counted(limit, role)}: no ${lack} for ${who}.`
    cutTo(checked, free, fault(rule, brief, message))
  }
}
