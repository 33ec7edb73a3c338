// The one place where links are made, split, merged and dropped.
import { sumBy } from '../../base/arithmetic'
import type { Id, Point } from '../../base/fields'
import { groupBy } from '../../base/group-by'
import { isSame } from '../../base/same'
import { headsOf, type Source } from '../../campaign/campaign'
import { RITUAL, type Link, type Ritual } from '../../campaign/records/ritual'
import type { Destination } from '../../gathering/link-rules'
import { headsOn } from '../../gathering/setup'
import type { Token } from '../tokens'

/** So many heads of one source, taken from one of its links or else from those who have none. */
export type Heads = Pick<Token, 'source' | 'heads' | 'index'>

/** A working copy of a ritual's links. Link indexes stay good until `writeTo`, so any number of tokens can move. */
export class LinkDraft {
  private readonly links: (Link | undefined)[]
  private readonly linksFrom: Map<Id, number[]>
  private readonly present: Set<Id>
  private readonly spots: Map<Id, Point>
  private readonly left = new Set<Id>()
  private leader: Id | undefined

  constructor(private readonly ritual: Ritual) {
    this.links = [...ritual.links]
    this.linksFrom = groupBy([...ritual.links.keys()], (index) => ritual.links[index]!.from)
    this.present = new Set(ritual.present)
    this.spots = new Map(ritual.spots.map(({ id, at }) => [id, at]))
    this.leader = ritual.leader
  }

  /** Puts heads on a link, which keeps their pledge unless given terms; or, with no destination, aside. */
  move({ source, heads, index = -1 }: Heads, destination?: Destination, terms?: Pick<Link, 'pledge'>): void {
    const [from, all] = [source.record.id, headsOf(source)]
    const withHeads = ({ count: _, ...link }: Link, count: number): Link => (count === all ? link : { ...link, count })
    const own = this.linksFrom.get(from) ?? []
    this.linksFrom.set(from, own)

    const origin = this.links[index]
    if (origin)
      this.links[index] =
        headsOn(origin, source) > heads ? withHeads(origin, headsOn(origin, source) - heads) : undefined
    if (destination) {
      const joined = own.find(
        (i) => this.links[i]?.to === destination.to && this.links[i].sacrifice === destination.sacrifice,
      )
      const kept = terms ?? (origin?.pledge === undefined ? {} : { pledge: origin.pledge })
      if (joined === undefined) own.push(this.links.push(withHeads({ from, ...destination, ...kept }, heads)) - 1)
      else
        this.links[joined] = withHeads(this.links[joined]!, Math.min(all, headsOn(this.links[joined]!, source) + heads))
    }

    const linked = sumBy(own, (i) => (this.links[i] ? headsOn(this.links[i], source) : 0))
    if (linked >= all || from === this.leader) this.present.delete(from)
    else this.present.add(from)
  }

  /** Moves a token, and changes no link. */
  placeAt({ source, index }: Heads, at: Point): void {
    if (index !== undefined) return this.amend(index, { at })
    this.present.add(source.record.id)
    this.spots.set(source.record.id, at)
  }

  /** An undefined term is removed. */
  amend(index: number, terms: Partial<Link>): void {
    const entries = Object.entries({ ...this.links[index], ...terms })
    this.links[index] = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Link
  }

  /** He gives up whatever link he had. */
  lead({ record: { id } }: Source): void {
    for (const index of this.linksFrom.get(id) ?? []) this.links[index] = undefined
    this.leader = id
    this.present.delete(id)
  }

  /** Takes heads out of the ritual. */
  remove({ source, index }: Heads): void {
    const { id } = source.record
    if (this.leader === id && (index === undefined || this.links[index]!.to === RITUAL)) this.leader = undefined
    if (index === undefined) this.present.delete(id)
    else this.links[index] = undefined
    this.left.add(id)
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
