// Who is where in a ritual. The canvas draws each token, and the outline gives each a row.
import type { Point } from '../base/fields'
import { counted } from '../base/words'
import { headsOf, type Source } from '../campaign/campaign'
import { RITUAL, type Link } from '../campaign/records/ritual'
import { headsOn, unlinkedHeads } from '../gathering/setup'
import type { RitualSetup } from './setup'

export interface Token {
  /** Stays the same while a lone source is moved about. */
  key: string
  source: Source
  heads: number
  /** One from the roster is a whole source that the GM has picked up there, whether or not it is in the ritual. */
  role: 'leader' | 'linked' | 'aside' | 'roster'
  /** His link and its index. The leader has one only if he has set a pledge. */
  link?: Link
  index?: number
  at?: Point
}

export const rosterToken = (source: Source): Token => ({
  key: source.record.id,
  source,
  heads: headsOf(source),
  role: 'roster',
})

/** The leader first, if there is one. */
export function tokensIn(setup: RitualSetup): Token[] {
  const { ritual, sources } = setup
  const tokens = new Map<string, Token>()
  if (ritual.leader !== undefined) {
    tokens.set(ritual.leader, { key: ritual.leader, source: sources.get(ritual.leader)!, heads: 1, role: 'leader' })
  }

  ritual.links.forEach((link, index) => {
    if (link.from === ritual.leader && link.to === RITUAL) {
      tokens.set(link.from, { link, index, ...tokens.get(link.from)! })
      return
    }
    const source = sources.get(link.from)!
    const usualKey = headsOf(source) > 1 ? JSON.stringify([link.from, link.to, link.sacrifice]) : link.from
    const key = tokens.has(usualKey) ? JSON.stringify([link.from, index]) : usualKey
    tokens.set(key, { key, source, heads: headsOn(link, source), role: 'linked', link, index, at: link.at })
  })

  const unlinked = unlinkedHeads(setup, ritual.links)
  const present = new Set(ritual.present)
  const spots = new Map(ritual.spots.map(({ id, at }) => [id, at]))
  for (const [id, source] of sources) {
    const heads = unlinked(source)
    // One who is neither present nor linked is in the ritual because others link to him.
    const isAside = heads > 0 && (present.has(id) || heads === headsOf(source))
    if (isAside) tokens.set(id, { key: id, source, heads, role: 'aside', at: spots.get(id) })
  }
  return [...tokens.values()]
}

export const nameOf = (tokens: readonly Pick<Token, 'source'>[]): string =>
  tokens.length === 1 ? tokens[0]!.source.record.name : counted(tokens.length, 'token')
