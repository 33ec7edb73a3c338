// All that the ritual canvas shows, as plain shapes and words.
import { sumBy } from '#engine/base/arithmetic'
import { RITUAL } from '#engine/campaign/records/ritual'
import { figure } from '#engine/base/words'
import type { MageFlow } from '#engine/gathering/breakdown'
import type { Token } from '#engine/ritual/tokens'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import { boundsOf, distance, type Bounds, type Spot } from '../../canvas/geometry'
import { kindOf, type SourceKind } from '../source-kinds'
import type { TokenFlow } from './flows'
import { isSacrifice, type RitualTree } from './tree'
import { CENTRE, CIRCLE_RADIUS, type CircleLayout } from './layout'
import type { RitualDropTarget } from '#engine/ritual/edits/drop'

export const ALTAR = { halfWidth: 44, halfHeight: 22 }

const RADII: Record<SourceKind, number> = { mage: 23, person: 19, crowd: 23, fetish: 19, prop: 17 }
export const LEADER_RADIUS = 29

export interface CircleToken extends Token, Spot {
  kind: SourceKind
  radius: number
  name: string
  /** Inside the token: initials, or a crowd's heads. */
  mark: string
  mage: MageFlow | undefined
  isSacrifice: boolean
  arrow: Arrow | undefined
  /** Its words stand over it, out of the way of a link that leaves it downward. */
  hasWordsAbove: boolean
  stake: Stake | undefined
}

/** What is lost without a token. */
export interface Stake {
  loss: number
  /** Against the greatest loss on the picture. */
  share: number
  /** How many of its heads are among the fewest whose removal stops the ritual. */
  marked: number
}

/** The link from a token. */
export interface Arrow {
  to: 'circle' | 'altar' | { key: string }
  /** Absent until the worker has answered for this link. */
  carries: number | undefined
  /** Why some or all of its heads give nothing. */
  fault: string | undefined
  isBroken: boolean
}

export interface CirclePicture {
  tokens: CircleToken[]
  altar: Spot
  /** What the sacrifices on the altar bring together. */
  altarCarries: number
  /** Whether it is the leader who takes them, by links to himself. */
  feedsLeader: boolean
  /** What is available, as a share of the cost. */
  charge: number
  hasLeader: boolean
}

export interface Answers {
  flows: ReadonlyMap<string, TokenFlow>
  verdict: Verdict | undefined
  stakes?: ReadonlyMap<string, Stake>
}

export function circleOf(tree: RitualTree, layout: CircleLayout, { flows, verdict, stakes }: Answers): CirclePicture {
  const onAltar = new Set(tree.altar.children.map(({ token }) => token))

  const receiving = new Set(Array.from(layout.spots.keys(), ({ link }) => link?.to))

  function arrowFrom(token: Token): Arrow | undefined {
    if (token.role !== 'linked') return undefined
    const { carries, giving = token.heads, problems = [] } = flows.get(token.key) ?? {}
    const reasons = problems.map(({ brief }) => brief).join(', ')
    const { to } = token.link!
    return {
      to: onAltar.has(token) ? 'altar' : to === RITUAL ? 'circle' : { key: tree.receivers.get(to)!.key },
      carries,
      fault: reasons ? `${giving > 0 ? `${figure(token.heads - giving)} left out: ` : ''}${reasons}` : undefined,
      isBroken: giving === 0,
    }
  }

  function hasWordsAbove({ role, link, source }: Token, from: Spot): boolean {
    if (role !== 'linked' || receiving.has(source.record.id)) return false
    const to = layout.spots.get(tree.receivers.get(link!.to)!) ?? CENTRE
    return to.y - from.y > 0.5 * distance(from, to)
  }

  const tokens = [...layout.spots].map(([token, spot]): CircleToken => {
    const { id, name } = token.source.record
    const kind = kindOf(token.source)
    return {
      ...token,
      ...spot,
      kind,
      radius: token.role === 'leader' ? LEADER_RADIUS : RADII[kind],
      name,
      mark: kind === 'crowd' ? `×${token.heads}` : initialsOf(name),
      mage: isSacrifice(token) ? undefined : verdict?.mages.get(id),
      isSacrifice: isSacrifice(token),
      arrow: arrowFrom(token),
      hasWordsAbove: hasWordsAbove(token, spot),
      stake: stakes?.get(token.key),
    }
  })
  const altarCarries = sumBy(tokens, ({ arrow }) => (arrow?.to === 'altar' ? (arrow.carries ?? 0) : 0))
  return {
    tokens,
    altar: layout.altar,
    altarCarries,
    feedsLeader: [...onAltar].every((token) => token!.link!.to !== RITUAL),
    charge: verdict?.cost.lines.length ? verdict.available.value / Math.max(1, verdict.cost.value) : 0,
    hasLeader: tree.leader !== undefined,
  }
}

function initialsOf(name: string): string {
  const [first = '', ...rest] = name.split(/\s+/).map((word) => String.fromCodePoint(word.codePointAt(0) ?? 32))
  return (first + (rest.at(-1) ?? '')).toUpperCase()
}

export function boundsOfLayout({ altar, spots }: CircleLayout): Bounds {
  const rim = CIRCLE_RADIUS + 30
  const corners = [-rim, rim].map((offset) => ({ x: offset, y: offset }))
  const labels = [...spots.values()].map(({ x, y }) => ({ x, y: y + (y > 0 ? 30 : -20) }))
  return boundsOf([...corners, altar, ...spots.values(), ...labels], { x: 72, y: 58 })
}

const REACH = 9

export const tokenAt = ({ tokens }: CirclePicture, spot: Spot, except?: ReadonlySet<string>): CircleToken | undefined =>
  tokens.findLast((token) => distance(token, spot) <= token.radius + REACH && !except?.has(token.key))

/** What a drop here is aimed at. */
export function targetAt(picture: CirclePicture, spot: Spot, dragged: ReadonlySet<string>): RitualDropTarget {
  const source = tokenAt(picture, spot, dragged)?.source
  if (source?.list === 'characters') return { kind: 'receiver', person: source.record }
  if (distance(spot, CENTRE) <= CIRCLE_RADIUS + REACH) return { kind: 'circle' }

  const [across, down] = [Math.abs(spot.x - picture.altar.x), Math.abs(spot.y - picture.altar.y)]
  if (across <= ALTAR.halfWidth + REACH && down <= ALTAR.halfHeight + REACH) return { kind: 'altar' }
  return { kind: 'floor', at: spot }
}
