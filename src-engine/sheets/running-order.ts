// The order in which the GM's sheet and the cards tell a site's wards.
import { keysOf } from '../site/keys'
import type { SiteThing } from '../site/things'
import { inSequence, liveSequencesOf, type SiteWard, type WardStatus } from '../site/wards'
import type { SiteChapter } from './chapters'

export interface ToldWard {
  ward: SiteWard
  /** The thing under which it is told: its bearer, or for an attached ward that of its trigger. */
  under: SiteThing
  followsTrigger: boolean
}

/** What is in force before anyone comes (T1), then what waits for them, and last what will do nothing. */
const TURNS: WardStatus[] = ['inflicts', 'protects', 'waits', 'attached', 'drawn', 'faulty', 'spent']

/** T2, T3: all that the first touch disturbs, as listed, and then the rest of the sequence. */
function asPlayed(borne: SiteWard[], later: Set<SiteWard>): SiteWard[] {
  const first = borne.filter((ward) => ward.status === 'waits' && !later.has(ward)).sort((a, b) => a.index - b.index)
  const rest = inSequence(borne).filter((ward) => !first.includes(ward))
  return [...first, ...rest].sort((a, b) => TURNS.indexOf(a.status) - TURNS.indexOf(b.status))
}

/** Each ward once: by key letter, then as play follows them, with an attached ward straight after its trigger (T5). */
export function runningOrderOf({ setup, wards, warded }: SiteChapter): ToldWard[] {
  const places = new Map([...keysOf(setup.site).keys()].map((id, i) => [id, i]))
  const later = new Set(liveSequencesOf(setup.wards).flatMap((sequence) => sequence.slice(1)))
  const attached = new Set(wards.map(({ fires }) => fires))
  const untold = new Set(wards)

  function chainFrom(first: SiteWard): ToldWard[] {
    const chain: ToldWard[] = []
    for (let ward: SiteWard | undefined = first; ward && untold.delete(ward); ward = setup.wards[ward.fires ?? -1])
      chain.push({ ward, under: setup.things[first.bearer]!, followsTrigger: ward !== first })
    return chain
  }

  const played = warded.flatMap(({ wards: borne }) => asPlayed(borne, later))
  const chains = played.filter(({ index }) => !attached.has(index)).flatMap(chainFrom)
  // Attachments that loop have no first ward, and are what is left.
  return [...chains, ...played.flatMap(chainFrom)].sort((a, b) => places.get(a.under.id)! - places.get(b.under.id)!)
}
