// Who is there to be linked. A ritual has one of these, and so does a caster who borrows.
import type { Id } from '../base/fields'
import { headsOf, type Source } from '../campaign/campaign'
import type { Character } from '../campaign/records/character'
import { RITUAL, type Link } from '../campaign/records/ritual'
import { isMage } from '../people/implants'
import type { Rules } from '../rules/rules'

export interface GatheringSetup {
  rules: Rules
  /** The mage whom all the energy is for. */
  leader: Character | undefined
  /** The leader among them. */
  sources: Map<Id, Source>
}

/** One head, and a mage: only he can lead, or have donors. */
export const isLoneMage = ({ list, record }: Source): boolean =>
  list === 'characters' && record.count === 1 && isMage(record)

/** G1: where energy passes through the fewest rooms. Without participants it must all go through the leader. */
export const nearestReceiver = ({ rules, leader }: GatheringSetup): Id =>
  rules.participants || !leader ? RITUAL : leader.id

export const headsOn = (link: Link, source: Source): number => link.count ?? headsOf(source)

/** G9: gives how many heads of a source are on none of these links. The leader is always linked. */
export function unlinkedHeads({ leader, sources }: GatheringSetup, links: readonly Link[]): (source: Source) => number {
  const linked = new Map<Id, number>()
  for (const link of links) linked.set(link.from, (linked.get(link.from) ?? 0) + headsOn(link, sources.get(link.from)!))
  return (source) => (source.record.id === leader?.id ? 0 : headsOf(source) - (linked.get(source.record.id) ?? 0))
}
