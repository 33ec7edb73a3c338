// The one place where links are made, split, merged and dropped.
import { sumBy } from '../../base/arithmetic'
import { groupBy } from '../../base/group-by'
import { headsOn } from '../links/stands'
import { headsOf, sourceAt, type Campaign } from '../../campaign/campaign'
import type { Id, Point } from '../../base/fields'
import { RITUAL, type Link, type Ritual } from '../../campaign/records/ritual'
import { isSame } from '../../base/same'

/** So many heads of one source, taken from one of its links or else from those who have none. */
export interface Party {
  source: Id
  heads: number
  link?: number
}

export type Berth = Pick<Link, 'to' | 'sacrifice'>

/** The terms that a link may have besides its berth. */
export type Terms = Partial<Pick<Link, 'pledge' | 'pinned' | 'at'>>

/** A working copy of who stands where. Link indexes stay good until `writeTo`, so any number of parties can move. */
export class Seating {
  private readonly links: (Link | undefined)[]
  private readonly linksFrom: Map<Id, number[]>
  private readonly present: Set<Id>
  private readonly spots: Map<Id, Point>
  private readonly left = new Set<Id>()
  private leader: Id | undefined

  constructor(
    private readonly campaign: Campaign,
    private readonly ritual: Ritual,
  ) {
    this.links = [...ritual.links]
    this.linksFrom = groupBy([...ritual.links.keys()], (index) => ritual.links[index]!.from)
    this.present = new Set(ritual.present)
    this.spots = new Map(ritual.spots.map(({ id, at }) => [id, at]))
    this.leader = ritual.leader
  }

  /** Puts a party on a link, which keeps its pledge unless given terms; or, with no berth, aside. */
  shift({ source, heads, link: index = -1 }: Party, berth?: Berth, terms?: Terms): void {
    const all = headsOf(sourceAt(this.campaign, source)!)
    const withHeads = ({ count: _, ...link }: Link, count: number): Link => (count === all ? link : { ...link, count })
    const own = this.linksFrom.get(source) ?? []
    this.linksFrom.set(source, own)

    const origin = this.links[index]
    if (origin)
      this.links[index] = headsOn(origin, all) > heads ? withHeads(origin, headsOn(origin, all) - heads) : undefined
    if (berth) {
      const joined = own.find((i) => this.links[i]?.to === berth.to && this.links[i].sacrifice === berth.sacrifice)
      const kept = terms ?? (origin?.pledge === undefined ? {} : { pledge: origin.pledge })
      if (joined === undefined) own.push(this.links.push(withHeads({ from: source, ...berth, ...kept }, heads)) - 1)
      else this.links[joined] = withHeads(this.links[joined]!, Math.min(all, headsOn(this.links[joined]!, all) + heads))
    }

    const linked = sumBy(own, (i) => (this.links[i] ? headsOn(this.links[i], all) : 0))
    if (linked >= all || source === this.leader) this.present.delete(source)
    else this.present.add(source)
  }

  /** Moves a token, and changes no link. */
  put({ source, link: index }: Party, at: Point): void {
    if (index !== undefined) return this.amend(index, { at })
    this.present.add(source)
    this.spots.set(source, at)
  }

  /** An undefined term is removed. */
  amend(index: number, terms: Terms & Pick<Link, 'count'>): void {
    const entries = Object.entries({ ...this.links[index], ...terms })
    this.links[index] = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Link
  }

  lead(leader: Id): void {
    this.leader = leader
    this.present.delete(leader)
  }

  /** Takes a party off the scene. */
  dismiss({ source, link: index }: Party): void {
    if (this.leader === source && (index === undefined || this.links[index]!.to === RITUAL)) this.leader = undefined
    if (index === undefined) this.present.delete(source)
    else this.links[index] = undefined
    this.left.add(source)
  }

  /** Those who gave to someone who has gone stand aside, and the threats against him go with him. */
  writeTo(draft: Ritual): void {
    const isHere = (id: Id) =>
      id === this.leader || this.present.has(id) || this.linksFrom.get(id)?.some((i) => this.links[i])
    const gone = new Set([...this.left].filter((id) => !isHere(id)))
    const all = this.links.filter((link) => link !== undefined)
    for (const { from, to } of all) if (gone.has(to) && from !== this.leader) this.present.add(from)

    const next = {
      links: all.filter(({ to }) => !gone.has(to)),
      present: [...this.present],
      spots: [...this.spots].flatMap(([id, at]) => (this.present.has(id) ? { id, at } : [])),
      threats: this.ritual.threats.filter(({ remove }) => remove === undefined || !gone.has(remove)),
    }
    // Only what differs is written, so that an edit which changes nothing is no undo step.
    for (const key of ['links', 'present', 'spots', 'threats'] as const) {
      if (!isSame(next[key], this.ritual[key])) Object.assign(draft, { [key]: next[key] })
    }
    if (this.leader === undefined) delete draft.leader
    else draft.leader = this.leader
  }
}
