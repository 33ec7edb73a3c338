// All that the ritual canvas shows, as plain shapes and words.
import { sumBy } from '#engine/base/arithmetic'
import { RITUAL } from '#engine/campaign/records/ritual'
import { figure } from '#engine/base/words'
import type { MageFlow } from '#engine/ritual/verdict/flow'
import type { Stand } from '#engine/ritual/links/stands'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import { boundsOf, distance, type Bounds, type Spot } from '../../canvas/geometry'
import { kindOf, type SourceKind } from '../source-kinds'
import type { StandFlow } from './flows'
import { isSacrifice, type RitualTree } from './tree'
import { CENTRE, CIRCLE_RADIUS, type CircleLayout } from './layout'
import type { RitualDropTarget } from '#engine/ritual/drops'

export const ALTAR = { halfWidth: 44, halfHeight: 22 }

const RADII: Record<SourceKind, number> = { mage: 23, person: 19, crowd: 23, fetish: 19, prop: 17 }
export const LEADER_RADIUS = 29

export interface CircleToken extends Spot {
  key: string
  stand: Stand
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
  flows: ReadonlyMap<string, StandFlow>
  verdict: Verdict | undefined
  stakes?: ReadonlyMap<string, Stake>
}

export function circleOf(tree: RitualTree, layout: CircleLayout, { flows, verdict, stakes }: Answers): CirclePicture {
  const onAltar = new Set(tree.altar.children.map(({ stand }) => stand))

  const receiving = new Set(Array.from(layout.spots.keys(), ({ link }) => link?.to))

  function arrowFrom(stand: Stand): Arrow | undefined {
    if (stand.role !== 'linked') return undefined
    const { carries, giving = stand.heads, problems = [] } = flows.get(stand.key) ?? {}
    const reasons = problems.map(({ brief }) => brief).join(', ')
    const { to } = stand.link!
    return {
      to: onAltar.has(stand) ? 'altar' : to === RITUAL ? 'circle' : { key: tree.receivers.get(to)!.key },
      carries,
      fault: reasons ? `${giving > 0 ? `${figure(stand.heads - giving)} left out: ` : ''}${reasons}` : undefined,
      isBroken: giving === 0,
    }
  }

  function hasWordsAbove({ role, link, source }: Stand, from: Spot): boolean {
    if (role !== 'linked' || receiving.has(source.record.id)) return false
    const to = layout.spots.get(tree.receivers.get(link!.to)!) ?? CENTRE
    return to.y - from.y > 0.5 * distance(from, to)
  }

  const tokens = [...layout.spots].map(([stand, spot]): CircleToken => {
    const { id, name } = stand.source.record
    const kind = kindOf(stand.source)
    return {
      ...spot,
      key: stand.key,
      stand,
      kind,
      radius: stand.role === 'leader' ? LEADER_RADIUS : RADII[kind],
      name,
      mark: kind === 'crowd' ? `×${stand.heads}` : initialsOf(name),
      mage: isSacrifice(stand) ? undefined : verdict?.mages.get(id),
      isSacrifice: isSacrifice(stand),
      arrow: arrowFrom(stand),
      hasWordsAbove: hasWordsAbove(stand, spot),
      stake: stakes?.get(stand.key),
    }
  })
  const altarCarries = sumBy(tokens, ({ arrow }) => (arrow?.to === 'altar' ? (arrow.carries ?? 0) : 0))
  return {
    tokens,
    altar: layout.altar,
    altarCarries,
    feedsLeader: [...onAltar].every((stand) => stand!.link!.to !== RITUAL),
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

export const tokenAt = (
  { tokens }: CirclePicture,
  spot: Spot,
  except?: ReadonlySet<unknown>,
): CircleToken | undefined =>
  tokens.findLast((token) => distance(token, spot) <= token.radius + REACH && !except?.has(token.stand))

/** What a drop here is aimed at. */
export function targetAt(picture: CirclePicture, spot: Spot, dragged: ReadonlySet<unknown>): RitualDropTarget {
  const source = tokenAt(picture, spot, dragged)?.stand.source
  if (source?.list === 'characters') return { kind: 'receiver', person: source.record }
  if (distance(spot, CENTRE) <= CIRCLE_RADIUS + REACH) return { kind: 'circle' }

  const [across, down] = [Math.abs(spot.x - picture.altar.x), Math.abs(spot.y - picture.altar.y)]
  if (across <= ALTAR.halfWidth + REACH && down <= ALTAR.halfHeight + REACH) return { kind: 'altar' }
  return { kind: 'floor', at: spot }
}
