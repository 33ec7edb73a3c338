import { groupBy } from '#engine/base/group-by'
import type { Brush, Stroke } from '../../canvas/brush'
import { between, boxAround, distance, isInside, type Bounds, type Spot } from '../../canvas/geometry'
import { TakenSpace } from './taken-space'
import { areasOf, paintAreaLabels, paintRims, paintWashes } from './paint-areas'
import { paintFloor, paintRoomFloors, paintScaleBar, paintWalls } from './paint-ground'
import { boxesOf, paintLabels } from './paint-labels'
import { paintBadge, paintKey, paintOutline, paintToken } from './paint-tokens'
import type { PlanPicture } from './picture'
import { SIZES, type PlanToken } from './tokens'

const CURVE_STEPS = 60
const OVERHANG = 200

type StepNumber = [words: string, at: Spot]

export interface FramedPlan {
  picture: PlanPicture
  /** The part that can be seen. */
  frame: Bounds
}

export function paintPlan(brush: Brush, { picture, frame }: FramedPlan): void {
  const areas = areasOf(brush, picture)
  paintRoomFloors(brush, picture)
  paintWashes(brush, areas, picture)
  paintFloor(brush, picture, frame)
  paintWalls(brush, picture)
  paintRims(brush, areas, picture)

  const { left, top, right, bottom } = frame
  const wider = { left: left - OVERHANG, top: top - OVERHANG, right: right + OVERHANG, bottom: bottom + OVERHANG }
  const tokens = picture.tokens.filter((token) => isInside(wider, token))
  const stepNumbers = paintRoute(brush, picture)
  const taken = new TakenSpace(picture.isCrowded ? [] : takenIn({ picture, frame }, tokens, stepNumbers))
  paintAreaLabels(brush, areas, picture, taken)
  if (picture.isCrowded) paintDots(brush, picture, tokens)
  else {
    paintTokens(brush, picture, tokens)
    paintLabels(brush, picture, tokens, taken)
    for (const [words, at] of stepNumbers)
      brush.pill(words, at, { color: brush.ink.ground, size: 10.5, isBold: true }, { fill: brush.ink.danger })
  }
  for (const token of tokens) {
    const key = picture.keys.get(token.thing.id)
    if (key) paintKey(brush, token, key, picture)
  }
  paintScaleBar(brush, picture, frame)
}

/** An intruder is a ring. */
function paintDots(brush: Brush, { wards }: PlanPicture, tokens: PlanToken[]): void {
  const { ink } = brush
  const bearers = new Set(wards.map(({ bearer }) => bearer))
  for (const token of tokens) {
    const { role, index } = token.thing
    const fill = bearers.has(index) ? ink.ward : ink.muted
    paintOutline(brush, token, token.radius, role === 'intruder' ? { stroke: ink.danger, width: 2.5 } : { fill })
  }
}

/** The strips to the left and right of a frame. */
const sidesOf = (frame: Bounds): Bounds[] => [
  { ...frame, left: frame.left - OVERHANG, right: frame.left },
  { ...frame, left: frame.right, right: frame.right + OVERHANG },
]

/** What words should keep clear of. */
function takenIn({ picture, frame }: FramedPlan, tokens: PlanToken[], stepNumbers: StepNumber[]): Bounds[] {
  // Paper cannot be panned, so no name may run off it.
  const offPaper = picture.keys.size > 0 ? sidesOf(frame) : []
  return [
    ...offPaper,
    ...stepNumbers.map(([, at]) => boxAround(at, 9)),
    ...tokens.flatMap((token) => boxesOf(token, picture)),
  ]
}

function paintTokens(brush: Brush, picture: PlanPicture, tokens: PlanToken[]): void {
  for (const { anchor, x, y } of tokens)
    if (anchor) brush.line([anchor, { x, y }], { stroke: brush.ink.muted, width: 1, dash: [2, 3] })
  for (const token of tokens) paintToken(brush, token)
  for (const badge of tokens.flatMap(({ badges }) => badges)) paintBadge(brush, badge, picture.marks[badge.ward.index]!)
  paintAttachments(brush, picture)
}

/** An arrow that bows through `control`, kept clear of each end. Gives its middle. */
function paintArrow(brush: Brush, [from, control, to]: [Spot, Spot, Spot], clearance: number, style: Stroke): Spot {
  const along = (share: number) => between(between(from, control, share), between(control, to, share), share)
  const points = Array.from({ length: CURVE_STEPS + 1 }, (_, i) => along(i / CURVE_STEPS)).filter(
    (at) => distance(at, from) >= clearance && distance(at, to) >= clearance,
  )
  const [before, tip] = points.slice(-2)
  if (before && tip) {
    const angle = Math.atan2(before.y - tip.y, before.x - tip.x)
    const barb = (turn: number) => ({ x: tip.x + 8 * Math.cos(angle + turn), y: tip.y + 8 * Math.sin(angle + turn) })
    brush.line(points, style)
    brush.line([barb(-0.45), tip, barb(0.45)], { fill: style.stroke })
  }
  return along(0.5)
}

/** T5: from each trigger to its attached ward. */
function paintAttachments(brush: Brush, { tokens, marks }: PlanPicture): void {
  const badges = new Map(tokens.flatMap((token) => token.badges).map((badge) => [badge.ward.index, badge]))
  for (const from of badges.values()) {
    const to = badges.get(from.ward.fires!)
    if (!to || to === from) continue
    const { look, chance } = marks[from.ward.index]!
    const lift = SIZES.badge + (chance ? 16 : 1)
    const [start, end] = [from, to].map(({ x, y }) => ({ x, y: y - lift })) as [Spot, Spot]
    const control = { x: (start.x + end.x) / 2, y: Math.min(start.y, end.y) - 26 }
    const style = look === 'faulty' ? { stroke: brush.ink.danger, dash: [4, 3] } : { stroke: brush.ink.text }
    paintArrow(brush, [start, control, end], 0, style)
  }
}

/** Gives the numbers that go on its arrows, which are lettered last. */
function paintRoute(brush: Brush, { route }: PlanPicture): StepNumber[] {
  const legs = groupBy(route, ({ from, to }) => `${from.thing.index} ${to.thing.index}`)
  return [...legs.values()].map((same) => {
    const { from, to } = same[0]!
    const numbers = same.map(({ number }) => number)
    const words = numbers.length > 3 ? `${numbers[0]}, ${numbers[1]}…` : numbers.join(', ')
    if (from === to) return [words, { x: to.x - to.radius - 14, y: to.y + 12 }]
    const middle = between(from, to, 0.5)
    const control = { x: middle.x - (to.y - from.y) * 0.22, y: middle.y + (to.x - from.x) * 0.22 }
    return [
      words,
      paintArrow(brush, [from, control, to], Math.max(from.radius, to.radius) + 5, {
        stroke: brush.ink.danger,
        dash: [6, 4],
      }),
    ]
  })
}
