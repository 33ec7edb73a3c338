// Where each thing and ward is drawn. Positions are in pixels at the zoom given, so tokens keep their size at any zoom.
import { clamped } from '#engine/base/arithmetic'
import type { Id, Point } from '#engine/base/fields'
import { groupBy } from '#engine/base/group-by'
import type { SiteThing } from '#engine/site/things'
import { inSequence, liveSequencesOf, type SiteWard } from '#engine/site/wards'
import { boundsOf, boxAround, distance, type Spot } from '../../canvas/geometry'
import { TakenSpace } from './taken-space'
import { isCrowded, spreaderAmong } from './spacing'
import { spotOf } from './shapes'

export const SIZES = { token: 16, gear: 11, dot: 5, badge: 14, badgeGap: 37 }
const BADGES_IN_A_ROW = 6

export interface PlanToken extends Spot {
  thing: SiteThing
  radius: number
  /** Drawn small, beside its carrier. */
  isGear: boolean
  /** Where it really is, if it has been moved aside to be seen. */
  anchor: Spot | undefined
  badges: Badge[]
}

export interface Badge extends Spot {
  ward: SiteWard
  /** T2: whether the one to its left comes just before it in a sequence. */
  follows: boolean
}

/** `moved` gives the things that play has taken away from where they began. */
export function tokensOf(
  things: readonly SiteThing[],
  wards: readonly SiteWard[],
  pixelsPerFoot: number,
  moved: ReadonlyMap<Id, Point>,
): PlanToken[] {
  const placeOf = ({ id, at }: SiteThing) => moved.get(id) ?? at
  const byIndex = new Map(things.map((thing) => [thing.index, thing]))
  const carrierOf = (thing: SiteThing) => {
    const carrier = byIndex.get(thing.carrier!)
    return carrier && String(placeOf(carrier)) === String(placeOf(thing)) ? carrier : undefined
  }
  const gear = groupBy(things, carrierOf)
  const borne = groupBy(wards, ({ bearer }) => bearer)

  function withGear(thing: SiteThing, at: Spot, anchor?: Spot): PlanToken[] {
    const badges = badgesOver({ x: at.x, y: at.y - (thing.kind === 'item' ? 4 : 0) }, borne.get(thing.index) ?? [])
    const carried = (gear.get(thing) ?? []).map((item, i, all): PlanToken => {
      const spot = { x: at.x + SIZES.token + SIZES.gear + 4, y: at.y - (all.length - 1 - i) * 30 }
      const beside = sequenced(borne.get(item.index) ?? [], (n) => ({ x: spot.x + 30 + n * SIZES.badgeGap, y: spot.y }))
      return { ...spot, thing: item, radius: SIZES.gear, isGear: true, anchor: undefined, badges: beside }
    })
    return [{ ...at, thing, radius: SIZES.token, isGear: false, anchor, badges }, ...carried]
  }

  // Whatever has stood there longest keeps the spot, and the rest fan out round it.
  const rank = ({ id, kind }: SiteThing) => (moved.has(id) ? 2 : Number(kind !== 'place'))
  const heaps = [...groupBy(gear.get(undefined) ?? [], (thing) => String(placeOf(thing))).values()].map((heap) => {
    return { centre: spotOf(placeOf(heap[0]!), pixelsPerFoot), heap: heap.toSorted((a, b) => rank(a) - rank(b)) }
  })
  const spread = spreaderAmong(heaps.map(({ centre }) => centre))
  return heaps.flatMap(({ centre, heap: [first, ...rest] }) => {
    const spots = spread(centre, rest.length)
    return [...withGear(first!, centre), ...rest.flatMap((thing, i) => withGear(thing, spots[i]!, centre))]
  })
}

/** The tokens as bare dots, if there is no room at this zoom for their names and wards. */
export function asDotsIfCrowded(tokens: PlanToken[]): PlanToken[] | undefined {
  const standing = tokens.filter(({ isGear }) => !isGear)
  const widthOf = ({ badges }: PlanToken) => SIZES.badgeGap * clamped(badges.length, 1.5, BADGES_IN_A_ROW)
  if (!isCrowded(standing.map((token) => ({ x: token.x, y: token.y, width: widthOf(token) })))) return undefined
  return tokens.map((token) => ({ ...token, radius: SIZES.dot, badges: [] }))
}

/** Badges that would cover a neighbour go under their token instead, or to its right. */
export function withBadgesClear(tokens: PlanToken[]): PlanToken[] {
  const fixed = tokens.flatMap((token) => [token, ...(token.isGear ? token.badges : [])])
  const taken = new TakenSpace(fixed.map((mark) => boxAround(mark, 'radius' in mark ? mark.radius : SIZES.badge)))
  return tokens.map((token) => {
    if (token.isGear || token.badges.length === 0) return token
    const { left, top, right, bottom } = boundsOf(token.badges, { x: SIZES.badge, y: SIZES.badge })
    const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2]
    const over = { x: token.x, y: top + halfHeight }
    const under = { x: token.x, y: 2 * token.y - over.y }
    const beside = { x: token.x + (token.y - bottom) + halfWidth, y: token.y }
    const { x, y } = taken.claim([over, under, beside], halfWidth, halfHeight)
    return {
      ...token,
      badges: token.badges.map((badge) => ({ ...badge, x: badge.x + x - over.x, y: badge.y + y - over.y })),
    }
  })
}

function badgesOver({ x, y }: Spot, wards: SiteWard[]): Badge[] {
  const rows = Math.ceil(wards.length / BADGES_IN_A_ROW)
  const across = Math.min(wards.length, BADGES_IN_A_ROW)
  return sequenced(wards, (n) => ({
    x: x + ((n % BADGES_IN_A_ROW) - (across - 1) / 2) * SIZES.badgeGap,
    y: y - SIZES.token - SIZES.badge - 5 - (rows - 1 - Math.floor(n / BADGES_IN_A_ROW)) * (SIZES.badgeGap + 6),
  }))
}

function sequenced(wards: SiteWard[], spotFor: (n: number) => Spot): Badge[] {
  const waiting = new Set(liveSequencesOf(wards).flatMap((sequence) => sequence.slice(1)))
  return inSequence(wards).map((ward, n) => ({
    ...spotFor(n),
    ward,
    follows: n % BADGES_IN_A_ROW > 0 && waiting.has(ward),
  }))
}

/** Where a sheet puts its key letter. */
export const keySpotOf = ({ x, y, radius, isGear }: PlanToken): Spot =>
  isGear ? { x, y: y - radius - 8 } : { x: x - radius - 14, y }

export interface PlanPart {
  token: PlanToken
  badge?: Badge
}

/** The nearest token or badge under a spot. */
export function partAt(
  tokens: readonly PlanToken[],
  spot: Spot,
  isSkipped?: (token: PlanToken) => boolean,
): PlanPart | undefined {
  let nearest: PlanPart | undefined
  let least = Infinity
  function consider(mark: Spot, radius: number, token: PlanToken, badge?: Badge) {
    const away = distance(mark, spot)
    if (away <= radius + 3 && away <= least) [nearest, least] = [{ token, badge }, away]
  }
  for (const token of tokens) {
    if (isSkipped?.(token)) continue
    consider(token, token.radius, token)
    for (const badge of token.badges) consider(badge, SIZES.badge, token, badge)
  }
  return nearest
}
