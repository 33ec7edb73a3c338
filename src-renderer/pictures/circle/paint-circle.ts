import type { Brush } from '../../canvas/brush'
import { distance, isInside, type Spot } from '../../canvas/geometry'
import { tapered } from './curves'
import type { FlowCurve } from './flow-curves'
import { labelsOf, type Label, type TextBlock } from './labels'
import { paintAltar, paintLey, paintSky } from './paint-ground'
import { paintFloor, paintRing } from './paint-ring'
import { paintCross, paintStake, paintToken } from './paint-tokens'
import type { CirclePicture } from './picture'

/** A flow that is narrower than this on the screen is a plain line. */
const TAPER_PIXELS = 1.5

/** All but the labels. */
export function paintShapes(brush: Brush, picture: CirclePicture): void {
  const tokens = picture.tokens.filter((token) => brush.sees(token, 2 * token.reach + 12))
  paintLey(brush, picture)
  paintSky(brush, picture)
  paintFloor(brush, picture)
  brush.faded(0.6, () => picture.curves.forEach((curve) => paintFlow(brush, curve)))
  paintRing(brush, picture)
  paintAltar(brush, picture)
  for (const paint of [paintStake, paintToken, paintCross]) tokens.forEach((token) => paint(brush, token))
}

/** Labels are placed for the scale in hand, so only the painting knows where they are. */
const painted = new WeakMap<CirclePicture, Label[]>()

export function paintCircle(brush: Brush, picture: CirclePicture): void {
  paintShapes(brush, picture)
  const labels = labelsOf(brush, picture)
  for (const label of labels) paintBlock(brush, label, label)
  painted.set(picture, labels)
}

export const labelAt = (picture: CirclePicture, spot: Spot): Label | undefined =>
  painted.get(picture)?.find(({ box }) => isInside(box, spot))

export function paintBlock(brush: Brush, { lines }: TextBlock, { x, y }: Spot): void {
  for (const { text, lettering, down } of lines) brush.text(text, { x, y: y + down }, lettering)
}

function paintFlow(brush: Brush, { points, width, carries, isBroken }: FlowCurve): void {
  const { ink, scale } = brush
  if (!brush.sees(points[0]!, 2 * distance(points[0]!, points.at(-1)!))) return
  if (isBroken) brush.line(points, { stroke: ink.danger, width: Math.max(2, 0.5 / scale), dash: [6, 5] })
  else if (!carries) brush.line(points, { stroke: ink.edgeStrong, width: 1.5 })
  else if (width * scale < TAPER_PIXELS) brush.line(points, { stroke: ink.energy, width: width * 0.6 })
  else brush.line(tapered(points, Math.min(1.2, width), width), { fill: ink.energy })
}
