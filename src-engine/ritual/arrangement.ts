// Relinking everyone in a ritual for a goal, and what that would change.
import { groupBy } from '../base/group-by'
import { figure, listed } from '../base/words'
import { headsOf, type Source } from '../campaign/campaign'
import { RITUAL, type Link } from '../campaign/records/ritual'
import { bestLinks, THOROUGH, type Goal } from '../gathering/arrange/arrange'
import { headsOn, unlinkedHeads } from '../gathering/setup'
import { planRitual, replanned } from './plan'
import { availableFrom } from './rounds'
import type { Variant, RitualSetup } from './setup'
import { summaryOf, type Summary } from './verdict/luck'

export interface Arrangement {
  /** Absent if the links that the ritual has are as good as any found. */
  variant: Variant | undefined
  before: Summary
  after: Summary
  /** Whether no arrangement can be better. */
  isProven: boolean
}

export function arrange(setup: RitualSetup, goal: Goal, effort = THOROUGH): Arrangement {
  const plan = planRitual(setup)
  const before = summaryOf(plan)
  const available = (supply: number) => availableFrom(supply, plan.runs[0]!)
  const { links, isProven } = bestLinks(plan, goal, before.cost, effort, available)
  if (!links) return { variant: undefined, before, after: before, isProven }

  const unlinked = unlinkedHeads(setup, links)
  const present = [...setup.sources].flatMap(([id, source]) => (unlinked(source) > 0 ? id : []))
  const variant = { ritual: { links, present, spots: [] } }
  return { variant, before, after: summaryOf(replanned(plan, variant)), isProven }
}

/** For each source whose links differ: where it gave, and where it would give instead. */
export function linkChanges(setup: RitualSetup, links: Link[]): { name: string; from: string; to: string }[] {
  const [before, after] = [setup.ritual.links, links].map((all) => groupBy(all, ({ from }) => from))
  return [...setup.sources].flatMap(([id, source]) => {
    const [from, to] = [linksText(source, before!.get(id), setup), linksText(source, after!.get(id), setup)]
    return from === to ? [] : { name: source.record.name, from, to }
  })
}

function linksText(source: Source, links: Link[] = [], { sources, leader }: RitualSetup): string {
  const pledgeOf = (link?: Link) => (link?.pledge === undefined ? '' : ` (pledge ${figure(link.pledge)})`)
  if (source.record.id === leader?.id && links.every(({ to }) => to === RITUAL)) return `leading${pledgeOf(links[0])}`

  const texts = links.map((link) => {
    const receiver = sources.get(link.to)?.record.name ?? 'the circle'
    return `${headsOf(source) > 1 ? `${figure(headsOn(link, source))} to ` : ''}${receiver}${pledgeOf(link)}`
  })
  return listed(texts.toSorted()) || 'aside'
}
