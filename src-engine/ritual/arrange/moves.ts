import { headsOf } from '../../campaign/campaign'
import type { Id } from '../../base/fields'
import { RITUAL, type Link } from '../../campaign/records/ritual'
import { figure, listed } from '../../base/words'
import { groupBy } from '../../base/group-by'
import type { RitualSetup } from '../setup'
import { headsOn } from '../links/stands'

/** Where one source gave, and where it would give instead. */
export interface Move {
  name: string
  from: string
  to: string
}

/** One for each source whose links differ. */
export function movesTo(links: Link[], setup: RitualSetup): Move[] {
  const [before, after] = [setup.ritual.links, links].map((all) => groupBy(all, ({ from }) => from))
  return [...setup.sources].flatMap(([id, { record }]) => {
    const [from, to] = [berthsText(id, before!.get(id) ?? [], setup), berthsText(id, after!.get(id) ?? [], setup)]
    return from === to ? [] : { name: record.name, from, to }
  })
}

function berthsText(id: Id, links: Link[], { sources, leader }: RitualSetup): string {
  const all = headsOf(sources.get(id)!)
  const pledgeOf = (link: Link | undefined) => (link?.pledge === undefined ? '' : ` (pledge ${figure(link.pledge)})`)
  if (id === leader?.id && links.every(({ to }) => to === RITUAL)) return `leading${pledgeOf(links[0])}`

  const berths = links.map((link) => {
    const receiver = link.to === RITUAL ? 'the circle' : sources.get(link.to)!.record.name
    return `${all > 1 ? `${figure(headsOn(link, all))} to ` : ''}${receiver}${pledgeOf(link)}`
  })
  return listed(berths.toSorted()) || 'aside'
}
