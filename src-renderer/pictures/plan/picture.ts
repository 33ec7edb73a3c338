// All that the plan shows, worked out before any of it is painted.
import type { Id, Point } from '#engine/base/fields'
import type { Step } from '#engine/campaign/records/site'
import type { Units } from '#engine/base/units'
import { keysOf } from '#engine/site/keys'
import type { SiteOdds } from '#engine/site/odds/outcomes'
import type { SiteState } from '#engine/site/play/state'
import type { SiteSetup } from '#engine/site/setup'
import type { SiteThing } from '#engine/site/things'
import type { SiteWard } from '#engine/site/wards'
import { boundsOf, type Bounds, type Spot } from '../../canvas/geometry'
import { glyphOf } from '../glyphs/glyph'
import { captionsFor, captionsForAll, captionsOfOdds, captionsOfPlay, type Caption, type Captioner } from './captions'
import { extentOf, spotOf } from './shapes'
import { asDotsIfCrowded, tokensOf, withBadgesClear, type PlanToken } from './tokens'

export interface PlanOptions {
  /** The floor that is drawn. Absent for the first. */
  floor?: Id
  isKeyed?: boolean
  image?: HTMLImageElement
  /** The ward that everything is measured against. */
  focus?: SiteWard
  /** The script to trace, and what it comes to. */
  steps?: readonly Step[]
  odds?: SiteOdds
  /** The site in play, and the wards that have just fired. */
  state?: SiteState
  flashing?: ReadonlySet<Id | undefined>
}

export type WardLook = 'drawn' | 'empowered' | 'spent' | 'faulty' | 'firing'

export interface WardMark {
  glyph: string
  look: WardLook
  chance: number | undefined
}

export interface PlanPicture {
  pixelsPerFoot: number
  units: Units
  image: { element: HTMLImageElement; bounds: Bounds } | undefined
  rooms: { id: Id; name: string; corners: Spot[] }[]
  tokens: PlanToken[]
  /** Whether the tokens are bare dots. */
  isCrowded: boolean
  wards: SiteWard[]
  marks: WardMark[]
  focus: SiteWard | undefined
  captions: Map<SiteThing, Caption | undefined>
  keys: ReadonlyMap<Id, string>
  /** Each step, from where its first toucher was to the thing touched. */
  route: { number: number; from: PlanToken; to: PlanToken }[]
}

const EMPTY_FLOOR: Point[] = [
  [0, 0],
  [120, 120],
]

function imageCorners({ site }: SiteSetup, { width, height }: HTMLImageElement): [Point, Point] {
  const { imageAt, imageFeet } = site.floors[0]!
  return [imageAt, [imageAt[0] + imageFeet, imageAt[1] + (imageFeet * height) / width]]
}

/** An area wider than this share of the map runs off the edge, or the map would shrink to make room for it. */
const WIDEST_FITTED_AREA = 0.8

function spanOf(points: Point[]): number {
  const { left, top, right, bottom } = boundsOf(points.map((at) => spotOf(at, 1)))
  return Math.max(right - left, bottom - top)
}

/** The points, in feet, that a whole view of the plan must hold. */
export function extentOfPlan(setup: SiteSetup, image?: HTMLImageElement): Point[] {
  const map = [...setup.site.rooms.flatMap(({ outline }) => outline), ...(image ? imageCorners(setup, image) : [])]
  const points = [...map, ...setup.things.map(({ at }) => at)]
  if (points.length === 0) return EMPTY_FLOOR
  const widest = map.length > 0 ? WIDEST_FITTED_AREA * spanOf(points) : Infinity
  const areas = setup.wards.flatMap(({ area }) => (area && 2 * area.radiusFeet <= widest ? extentOf(area) : []))
  return [...points, ...areas]
}

export function planOf(setup: SiteSetup, pixelsPerFoot: number, options: PlanOptions): PlanPicture {
  const { isKeyed, image, focus, steps = [], state } = options
  const { site, units, things, wards } = setup
  const onPlan = (at: Point) => spotOf(at, pixelsPerFoot)

  const starts = new Map(things.map(({ id, at }) => [id, at]))
  const moved = new Map(state?.moved.flatMap(({ thing, to }) => (starts.has(to) ? [[thing, starts.get(to)!]] : [])))
  const detailed = tokensOf(things, wards, pixelsPerFoot, moved)
  const dots = asDotsIfCrowded(detailed)
  const tokens = dots ?? withBadgesClear(detailed)
  const captionOf = captionerFor(wards, options)
  // A blast reaches every door and sword, and a caption on each would bury those that matter.
  const touchers = new Set(steps.flatMap(({ by }) => by))
  const captioned = dots ? [] : things.filter(({ id, kind }) => kind === 'creature' || touchers.has(id))
  const [near, far] = image ? imageCorners(setup, image).map(onPlan) : []

  return {
    pixelsPerFoot,
    units,
    tokens,
    wards,
    focus,
    image: image && { element: image, bounds: { left: near!.x, top: near!.y, right: far!.x, bottom: far!.y } },
    isCrowded: dots !== undefined,
    rooms: site.rooms.map(({ id, name, outline }) => ({ id, name, corners: outline.map(onPlan) })),
    marks: wards.map((ward) => markOf(ward, options)),
    captions: new Map(captioned.map((thing) => [thing, captionOf(thing)])),
    keys: isKeyed ? keysOf(site) : new Map(),
    route: routeOf(steps, tokens),
  }
}

function captionerFor(wards: SiteWard[], { state, odds, focus }: PlanOptions): Captioner {
  if (state) return captionsOfPlay(state)
  if (odds) return captionsOfOdds(odds)
  return focus ? captionsFor(focus) : captionsForAll(wards)
}

/** A ward is known by its effect or, if it is an alarm, by its action. */
function markOf({ id, index, status, outlastsFiring, setup, verdict }: SiteWard, options: PlanOptions): WardMark {
  const { symbols } = verdict.phrase
  const symbol = symbols.find(({ part }) => part === 'effect') ?? symbols[0] ?? { part: 'unknown', word: '' }
  const isUsedUp = !outlastsFiring && options.state?.fired.some(({ ward }) => ward === id)
  const resting =
    status === 'drawn' || status === 'spent' || status === 'faulty' ? status : isUsedUp ? 'spent' : 'empowered'
  return {
    glyph: glyphOf(symbol, setup.effects),
    look: options.flashing?.has(id) ? 'firing' : resting,
    chance: options.odds?.wards[index]?.fires,
  }
}

function routeOf(steps: readonly Step[], tokens: PlanToken[]): PlanPicture['route'] {
  const homes = new Map(tokens.map((token) => [token.thing.id, token]))
  const byIndex = new Map(tokens.map((token) => [token.thing.index, token]))
  const reached = new Map<Id | undefined, PlanToken>()
  return steps.flatMap(({ by, touches }, i) => {
    const [home, to] = [homes.get(by[0]!), homes.get(touches)]
    if (!home || !to) return []
    const mover = byIndex.get(home.thing.carrier!) ?? home
    const from = reached.get(mover.thing.id) ?? mover
    for (const id of [...by, mover.thing.id]) reached.set(id, to)
    return { number: i + 1, from, to }
  })
}
