// The floor: the GM's image, the grid and the rooms.
import { distanceText } from '#engine/base/words'
import type { Brush } from '../../canvas/brush'
import { boundsOf, isInside, type Bounds, type Spot } from '../../canvas/geometry'
import { cellFeetAt } from './grid'
import type { PlanPicture } from './picture'

/** Faint enough that a white map in the dark theme, or a black one in the light, does not drown what is drawn on it. */
const IMAGE_STRENGTH = 0.35
const NARROWEST_NAME = 60
const NAME_FROM_WALL = 13

export function paintFloor(
  brush: Brush,
  { image, pixelsPerFoot, units }: PlanPicture,
  { left, top, right, bottom }: Bounds,
) {
  if (image) brush.faded(IMAGE_STRENGTH, () => brush.image(image.element, image.bounds))
  const cell = cellFeetAt(pixelsPerFoot, units) * pixelsPerFoot
  const rule = (from: Spot, to: Spot) => brush.line([from, to], { stroke: brush.ink.edge, width: 1 })
  brush.faded(image ? 0.3 : 0.55, () => {
    for (let x = Math.ceil(left / cell) * cell; x <= right; x += cell) rule({ x, y: top }, { x, y: bottom })
    for (let y = Math.ceil(top / cell) * cell; y <= bottom; y += cell) rule({ x: left, y }, { x: right, y })
  })
}

/** Two squares long, in the lower right corner. */
export function paintScaleBar(brush: Brush, picture: PlanPicture, { right, bottom }: Bounds): void {
  const feet = 2 * cellFeetAt(picture.pixelsPerFoot, picture.units)
  const [end, y] = [right - 14, bottom - 12]
  const start = end - feet * picture.pixelsPerFoot
  const { muted } = brush.ink
  brush.path(`M0-4V0H${end - start}V-4`, { x: start, y }, 1, { stroke: muted })
  brush.text(
    distanceText(feet, picture),
    { x: (start + end) / 2, y: y - 12 },
    { color: muted, size: 11, hasHalo: true },
  )
}

/** The GM's image has floors of its own. */
export function paintRoomFloors(brush: Brush, { rooms, image }: PlanPicture): void {
  if (image) return
  brush.faded(0.45, () => rooms.forEach(({ corners }) => brush.line(corners, { fill: brush.ink.raised })))
}

export function paintWalls(brush: Brush, { rooms, image }: PlanPicture): void {
  const { muted, edgeStrong } = brush.ink
  const lettering = { color: muted, size: 14, isDisplay: true, hasHalo: true }
  const boxes = rooms.map(({ corners }) => boundsOf(corners))
  for (const [i, { name, corners }] of rooms.entries()) {
    brush.line([...corners, corners[0]!], image ? { stroke: muted, width: 2 } : { stroke: edgeStrong, width: 3 })
    const { left, right, top } = boxes[i]!
    const words = brush.shortened(name, Math.max(NARROWEST_NAME, right - left - 12), lettering)
    const above = { x: right - 6 - brush.widthOf(words, lettering) / 2, y: top - NAME_FROM_WALL }
    // Over the wall it is out of the way, unless it would be taken for the name of the room there.
    const isInAnother = boxes.some((box) => isInside(box, above))
    brush.text(words, isInAnother ? { ...above, y: top + NAME_FROM_WALL } : above, lettering)
  }
}
