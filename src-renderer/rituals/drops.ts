// What it would do to put someone somewhere. The canvas, the roster and the inspector all ask here.
import { headsOf, type Campaign, type Source } from '#engine/campaign/campaign'
import type { Edit } from '#engine/campaign/edits/edit'
import * as edits from '#engine/campaign/edits/ritual'
import type { Berth, Party } from '#engine/campaign/edits/seating'
import type { Character } from '#engine/campaign/records/character'
import type { Id, Point } from '#engine/campaign/records/fields'
import { RITUAL } from '#engine/campaign/records/ritual'
import { figure } from '#engine/explain/words'
import { groupedBy } from '#engine/grouped-by'
import { isMage } from '#engine/people/implants'
import type { MageFlow } from '#engine/ritual/flow'
import { bondOf, faultsOf } from '#engine/ritual/link-rules'
import { linkedHeads, type Stand } from '#engine/ritual/stands'
import type { RitualSetup } from '#engine/ritual/setup'

/** A source from the roster, or one of its stands from the scene. */
export interface Load {
  source: Source
  stand?: Stand
}

export type Target =
  | { kind: 'circle' | 'altar' }
  | { kind: 'receiver'; person: Character }
  /** Open ground, where a linked token only moves. */
  | { kind: 'floor'; at: Point }
  | { kind: 'aside' }
  /** Back in the roster. */
  | { kind: 'away' }

export interface Drop {
  caption: string
  /** Why the link would carry nothing. It is still made, and shown broken. */
  objection?: string
  /** Absent if nothing would change. */
  edit?: Edit
  /** The link that it ends up on. */
  berth?: Berth
}

export interface Stage {
  campaign: Campaign
  setup: RitualSetup
  stands: Stand[]
  mages: ReadonlyMap<Id, MageFlow> | undefined
}

export const isAt = ({ link }: Stand, berth?: Berth): boolean =>
  link?.to === berth?.to && link?.sacrifice === berth?.sacrifice

export function dropsOf({ source, stand }: Load, { campaign, setup, stands, mages }: Stage): (target: Target) => Drop {
  const { ritual, leader, rules } = setup
  const { id, name } = source.record
  const unlinked = headsOf(source) - (linkedHeads(setup).get(id) ?? 0)
  const own = stands.filter((each) => each.source.record.id === id && each.role === 'linked')
  const feeders = feedersOf(id, setup)

  /** From the roster come the heads that have no link yet or, if there are none, the largest group that has. */
  function partyFor(berth?: Berth): Party | undefined {
    if (stand) return isAt(stand, berth) && berth ? undefined : edits.partyOf(stand)
    if (unlinked > 0) return { source: id, heads: unlinked }
    const [largest] = own.filter((each) => !isAt(each, berth)).toSorted((a, b) => b.heads - a.heads)
    return largest && edits.partyOf(largest)
  }

  function linking(caption: string, berth: Berth, slots = Infinity): Drop {
    const whole = partyFor(berth)
    if (!whole) return { caption: 'Already there' }
    // A crowd gives a mage as many heads as he has slots for, and the rest stay where they are.
    const party = { ...whole, heads: Math.max(1, Math.min(whole.heads, slots)) }
    const [fault] = faultsOf(bondOf(setup, { from: id, ...berth }, source), setup)
    const loop = feeders.has(berth.to) ? 'That would make a loop.' : undefined
    return {
      caption: headsOf(source) > 1 ? `${caption}: ${figure(party.heads)} of ${figure(headsOf(source))}` : caption,
      objection: fault?.message ?? loop ?? (slots <= 0 ? 'There is no free slot.' : undefined),
      edit: edits.reseat(ritual.id, `link ${name}`, (seating) => seating.shift(party, berth)),
      berth,
    }
  }

  function onFloor(at?: Point): Drop {
    const party = partyFor()!
    if (at && party.link !== undefined)
      return { caption: 'Move', edit: edits.reseat(ritual.id, `move ${name}`, (seating) => seating.put(party, at)) }
    return {
      caption: 'Stand aside, not linked',
      edit: edits.reseat(ritual.id, `stand ${name} aside`, (seating) => {
        seating.shift(party)
        if (at) seating.put({ ...party, link: undefined }, at)
      }),
    }
  }

  return (target) => {
    if (target.kind === 'away') {
      return stand
        ? {
            caption: 'Leave the ritual',
            edit: edits.reseat(ritual.id, `remove ${name}`, (seating) => seating.dismiss(edits.partyOf(stand))),
          }
        : { caption: name }
    }
    if (id === leader?.id) return { caption: `${name} leads, and stays in the circle` }

    const isPerson = source.list === 'characters'
    switch (target.kind) {
      case 'circle':
        if (!leader && isPerson && isMage(source.record) && source.record.count === 1) {
          return { caption: 'Lead the ritual', edit: edits.setLeader(campaign, ritual.id, id) }
        }
        return linking('Join the circle', { to: RITUAL, sacrifice: false })
      case 'altar':
        if (!isPerson) return { caption: 'Only the living can be sacrificed' }
        // Without participants a death, like all else, must be taken by a mage.
        return linking('Sacrifice', { to: rules.participants || !leader ? RITUAL : leader.id, sacrifice: true })
      case 'receiver': {
        const slots = isPerson ? mages?.get(target.person.id)?.freeSlots : undefined
        return linking(`Give to ${target.person.name}`, { to: target.person.id, sacrifice: false }, slots)
      }
      case 'floor':
        return onFloor(target.at)
      case 'aside':
        return onFloor()
    }
  }
}

/** The source itself, and everyone whose energy passes through it. */
function feedersOf(id: Id, { ritual }: RitualSetup): Set<Id> {
  const linksTo = groupedBy(ritual.links, ({ to }) => to)
  const feeders = new Set([id])
  for (const receiver of feeders) {
    for (const { from } of linksTo.get(receiver) ?? []) feeders.add(from)
  }
  return feeders
}
