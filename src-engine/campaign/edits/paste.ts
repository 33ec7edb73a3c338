import { current } from 'immer'
import { counted } from '../../explain/words'
import { linkedHeads, type Stand } from '../../ritual/links/stands'
import { idsOnScene, setUpRitual } from '../../ritual/setup'
import { headsOf, sourceAt, type Campaign, type Source } from '../campaign'
import type { Id } from '../records/fields'
import { RITUAL } from '../records/ritual'
import type { Table } from '../table'
import type { Edit } from './edit'
import { freshId, sourceNameMaker } from './naming'
import { Seating } from './seating'

/** Stands as they were when copied. They hold their records, so they can be pasted into another campaign. */
export interface Clipping {
  stands: Stand[]
  /** The leader of the ritual that they came from. */
  leader: Id | undefined
}

export interface Pasting extends Edit {
  /** The sources that it puts on the scene. */
  ids: Id[]
}

/**
 * Someone who is free to join comes as himself. Anyone who is already in this ritual, or not in this campaign, comes as
 * a new record. Links among the pasted are kept; others go to the same receiver if he is here.
 */
export function paste(campaign: Campaign, ritualId: Id, { stands, leader: formerLeader }: Clipping): Pasting {
  const ritual = campaign.rituals.byId.get(ritualId)!
  const onScene = idsOnScene(ritual)
  const linked = linkedHeads(setUpRitual(campaign, ritual))
  const headsWanted = new Map<Id, number>()
  for (const { source, heads } of stands)
    headsWanted.set(source.record.id, (headsWanted.get(source.record.id) ?? 0) + heads)

  const names = sourceNameMaker(campaign)
  const copies = new Map<Id, Source>()
  const newIds = new Set<Id>()
  for (const { source } of stands) {
    const { id, name } = source.record
    const here = sourceAt(campaign, id)
    const wanted = headsWanted.get(id)!
    const isFree =
      here?.record.name === name &&
      (headsOf(here) > 1 ? headsOf(here) - (linked.get(id) ?? 0) >= wanted : !onScene.has(id))
    if (isFree || copies.has(id)) continue
    const fresh = names(name)
    const copy = { ...source.record, name: fresh, id: freshId(campaign, source.list, fresh, newIds) }
    newIds.add(copy.id)
    copies.set(id, {
      list: source.list,
      record: source.list === 'characters' ? { ...copy, count: wanted } : copy,
    } as Source)
  }

  const idOf = (id: Id) => copies.get(id)?.record.id ?? id
  function receiverFor(to: Id): Id | undefined {
    if (headsWanted.has(to)) return idOf(to)
    if (to === formerLeader) return ritual.leader
    return to === RITUAL || onScene.has(to) ? to : undefined
  }

  return {
    ids: [...headsWanted.keys()].map(idOf),
    label: `paste ${counted(stands.length, 'token')}`,
    apply(draft) {
      for (const { list, record } of copies.values()) {
        const table: Table<Source['record']> = draft[list]
        table.byId.set(record.id, withKnownReferences(record, campaign, idOf))
        table.order.push(record.id)
      }
      const seating = new Seating(current(draft), ritual)
      for (const { source, heads, link, role } of stands) {
        const to = role === 'linked' ? receiverFor(link!.to) : undefined
        const terms = link?.pledge === undefined ? {} : { pledge: link.pledge }
        seating.shift(
          { source: idOf(source.record.id), heads },
          to === undefined ? undefined : { to, sacrifice: link!.sacrifice },
          terms,
        )
      }
      seating.writeTo(draft.rituals.byId.get(ritualId)!)
    },
  }
}

/** A copied lock follows its copied owner; and what another campaign's record names may not exist here. */
function withKnownReferences(record: Source['record'], campaign: Campaign, idOf: (id: Id) => Id): Source['record'] {
  if ('locks' in record) {
    const isKnown = (by: Id | undefined): by is Id =>
      by !== undefined && (idOf(by) !== by || campaign.characters.byId.has(by))
    return { ...record, locks: record.locks.map(({ by, dc }) => (isKnown(by) ? { by: idOf(by), dc } : { dc })) }
  }
  if ('mage' in record && record.knows)
    return { ...record, knows: record.knows.filter((spell) => campaign.spells.byId.has(spell)) }
  return record
}
