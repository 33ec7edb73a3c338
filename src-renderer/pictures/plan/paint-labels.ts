// Each thing's name and caption, on whichever side of it has room.
import type { Brush } from '../../canvas/brush'
import { boxAround, type Bounds, type Spot } from '../../canvas/geometry'
import type { Caption } from './captions'
import { type TakenSpace } from './taken-space'
import type { PlanPicture } from './picture'
import { keySpotOf, SIZES, type PlanToken } from './tokens'

const WIDEST = 120
const LINE = 16
const GAP = 5

/** Words that have been measured, and wait for their place. */
interface Label {
  width: number
  paint(centre: Spot): void
}

export function paintLabels(brush: Brush, picture: PlanPicture, tokens: PlanToken[], taken: TakenSpace): void {
  // Where there is no room for all, what has just befallen a thing goes on top.
  const isHit = ({ thing }: PlanToken) => Number(picture.captions.get(thing)?.tone === 'hit')
  for (const token of tokens.toSorted((a, b) => isHit(a) - isHit(b))) {
    const caption = picture.captions.get(token.thing)
    const lines = [nameOf(brush, token), ...(caption ? [captionOf(brush, caption)] : [])]
    const [halfWidth, halfHeight] = [Math.max(...lines.map(({ width }) => width)) / 2, (lines.length * LINE) / 2]
    const { x, y } = taken.claim(spotsRound(token, halfWidth, halfHeight), halfWidth, halfHeight)
    lines.forEach((line, i) => line.paint({ x, y: y - halfHeight + (i + 0.5) * LINE }))
  }
}

/** The token, its key letter, and each badge with the chance over it. */
export function boxesOf(token: PlanToken, { keys, marks }: PlanPicture): Bounds[] {
  const badges = token.badges.map((badge) => {
    const box = boxAround(badge, SIZES.badge)
    return marks[badge.ward.index]!.chance ? { ...box, top: box.top - LINE } : box
  })
  const key = keys.has(token.thing.id) ? [boxAround(keySpotOf(token), 10)] : []
  return [boxAround(token, token.radius), ...key, ...badges]
}

/** The best first: under a token, or after a piece of gear and its wards. */
function spotsRound(token: PlanToken, halfWidth: number, halfHeight: number): Spot[] {
  const { x, y, radius, isGear, badges } = token
  const [across, down] = [radius + GAP + halfWidth, radius + GAP + halfHeight]
  const last = badges.findLast((badge) => badge.y === y)
  const right = { x: last ? last.x + SIZES.badge + GAP + halfWidth : x + across, y }
  const [under, over] = [
    { x, y: y + down },
    { x, y: y - down },
  ]
  const askew = [halfWidth - radius, radius - halfWidth].map((shift) => ({ x: x + shift, y: under.y }))
  // Lifted, so that a caption on gear does not run into its carrier's name.
  const raised = { ...right, y: y + LINE / 2 - halfHeight }
  return isGear ? [right, raised, over] : [under, ...askew, right, { x: x - across, y }, over]
}

function nameOf(brush: Brush, { thing, isGear }: PlanToken): Label {
  const lettering = { color: isGear ? brush.ink.muted : brush.ink.text, size: isGear ? 11 : 12, hasHalo: true }
  const words = brush.shortened(thing.name, WIDEST, lettering)
  return { width: brush.widthOf(words, lettering), paint: (at) => brush.text(words, at, lettering) }
}

function captionOf(brush: Brush, { text, tone }: Caption): Label {
  const { ink } = brush
  const color = { safe: ink.energy, danger: ink.ward, hit: ink.danger, plain: ink.muted }[tone]
  const fill = { safe: ink.energyWash, danger: ink.wardWash, hit: ink.dangerWash, plain: ink.ground }[tone]
  const lettering = { color, size: 10.5, isBold: tone !== 'plain' }
  const words = brush.shortened(text, WIDEST, lettering)
  return { width: brush.widthOf(words, lettering) + 2 * GAP, paint: (at) => brush.pill(words, at, lettering, { fill }) }
}
