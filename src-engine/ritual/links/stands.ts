// Who stands where in a ritual: one stand for each token on the canvas and each row of the outline.
import { headsOf, type Source } from '../../campaign/campaign'
import type { Id, Point } from '../../base/fields'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import type { RitualSetup } from '../setup'

export interface Stand {
  /** Stays the same while a lone source is moved about. */
  key: string
  source: Source
  heads: number
  role: 'leader' | 'linked' | 'aside'
  /** His link and its index. The leader has one only if he has set a pledge. */
  link?: Link
  index?: number
  at?: Point
}

export const headsOn = (link: Link, all: number): number => link.count ?? all

/** For each source with a link, how many of its heads are on one. */
export function linkedHeads({ ritual, sources }: RitualSetup): Map<Id, number> {
  const linked = new Map<Id, number>()
  for (const link of ritual.links) {
    linked.set(link.from, (linked.get(link.from) ?? 0) + headsOn(link, headsOf(sources.get(link.from)!)))
  }
  return linked
}

/** The leader first, if there is one. */
export function standsIn(setup: RitualSetup): Stand[] {
  const { ritual, sources } = setup
  const stands = new Map<string, Stand>()
  if (ritual.leader !== undefined) {
    stands.set(ritual.leader, { key: ritual.leader, source: sources.get(ritual.leader)!, heads: 1, role: 'leader' })
  }

  ritual.links.forEach((link, index) => {
    if (link.from === ritual.leader && link.to === RITUAL) {
      stands.set(link.from, { link, index, ...stands.get(link.from)! })
      return
    }
    const source = sources.get(link.from)!
    const usualKey = headsOf(source) > 1 ? JSON.stringify([link.from, link.to, link.sacrifice]) : link.from
    const key = stands.has(usualKey) ? JSON.stringify([link.from, index]) : usualKey
    stands.set(key, { key, source, heads: headsOn(link, headsOf(source)), role: 'linked', link, index, at: link.at })
  })

  const linked = linkedHeads(setup)
  const present = new Set(ritual.present)
  const spots = new Map(ritual.spots.map(({ id, at }) => [id, at]))
  for (const [id, source] of sources) {
    const heads = headsOf(source) - (linked.get(id) ?? 0)
    // One who is neither present nor linked is on the scene because others link to him.
    const isAside = heads > 0 && id !== ritual.leader && (present.has(id) || !linked.has(id))
    if (isAside) stands.set(id, { key: id, source, heads, role: 'aside', at: spots.get(id) })
  }
  return [...stands.values()]
}
