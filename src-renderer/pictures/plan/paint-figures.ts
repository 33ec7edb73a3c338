// Walls, and the things that stand in and among them, as a mapmaker inks them. What is hidden has a broken outline.
import { clamped } from '#engine/base/arithmetic'
import type { Brush, Stroke } from '../../canvas/brush'
import { angleOf, distance, grown, ORIGIN, polar, type Bounds, type Spot } from '../../canvas/geometry'
import { wallWidthAt, type Drawing, type Figure } from './drawing'
import { ICON_GRID, ICONS } from './icons'
import { pathOfLines, pathOfOutlines, spotsAlong, within, type Line } from './shapes'

const BROKEN = [3, 2]
/** The mapmaker's mark for a secret door, twelve units tall. */
const LETTER_S = 'M3.4-4C2.4-6.8-3.6-6.6-3.6-3C-3.6 .4 3.6-.4 3.6 3C3.6 6.6-2.4 6.8-3.6 4'
/** Anything smaller is a blot, with nothing drawn inside it. */
const LEAST_DETAIL = 7
const WALLS_A_MARK = 2

/** With square ends, which make a sharp corner where two meet. */
function slabOf([from, to]: Line, width: number): Spot[] {
  const [along, reach] = [angleOf({ x: to.x - from.x, y: to.y - from.y }), width / Math.SQRT2]
  return [to, from, from, to].map((end, i) => polar(reach, along + (Math.PI * (2 * i + 1)) / 4, end))
}

export function paintWalls(brush: Brush, { walls, image, pixelsPerFoot }: Drawing, frame: Bounds): void {
  const { ink } = brush
  const width = wallWidthAt(pixelsPerFoot)
  const seen = walls.flatMap((wall) => within(grown(frame, 2 * width), wall))
  brush.spend(seen.length / WALLS_A_MARK)
  if (image) {
    // A picture has walls of its own, and may be as light or as dark as the ink.
    brush.faded(0.6, () => brush.path(pathOfLines(seen), ORIGIN, 1, { stroke: ink.ground, width: 4 }))
    return brush.path(pathOfLines(seen), ORIGIN, 1, { stroke: ink.text, width: 1.75 })
  }
  const isSquare = ([from, to]: Line) => Math.min(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) < 0.01
  const slabs = seen.filter(isSquare).map((wall) => slabOf(wall, width))
  brush.path(pathOfOutlines(slabs), ORIGIN, 1, { fill: ink.text })
  brush.path(pathOfLines(seen.filter((wall) => !isSquare(wall))), ORIGIN, 1, { stroke: ink.text, width })
}

export const liesUnderWalls = ({ form }: Figure): boolean => form === 'stairs' || form === 'block'

/** Round a figure, and so far from it. */
export function paintOutline(brush: Brush, figure: Figure, gap: number, style: Stroke): void {
  const { form, halfWidth, halfDepth, angle } = figure
  if (form === 'disc' || form === 'icon') return brush.circle(figure, halfWidth + gap, style)
  brush.turned(figure, angle, () => brush.box(ORIGIN, halfWidth + gap, halfDepth + gap, gap + 1, style))
}

/** Path data on a square grid, so many pixels wide and centred on a spot. */
export function paintMark(brush: Brush, path: string, { x, y }: Spot, size: number, grid: number, style: Stroke): void {
  brush.path(path, { x: x - size / 2, y: y - size / 2 }, size / grid, style)
}

/** `initial` is lettered on a creature in place of its icon. */
export function paintFigure(brush: Brush, figure: Figure, pixelsPerFoot: number, initial?: string): void {
  const { ink } = brush
  const pen = { fill: ink.raised, stroke: ink.text, width: 1.4, dash: figure.isHidden ? BROKEN : undefined }
  switch (figure.form) {
    case 'door':
      return brush.turned(figure, figure.angle, () => paintDoor(brush, figure, wallWidthAt(pixelsPerFoot), pen))
    case 'stairs':
      return brush.turned(figure, figure.angle, () => paintStairs(brush, figure, pen))
    case 'block':
      return brush.turned(figure, figure.angle, () => paintBlock(brush, figure, pen))
    case 'icon':
      brush.circle(figure, figure.halfWidth, { ...pen, stroke: pen.dash ? ink.text : ink.edgeStrong, width: 0.75 })
      return paintIcon(brush, figure, ink.text)
    case 'disc':
      return paintCreature(brush, figure, pen, initial)
  }
}

function paintIcon(brush: Brush, figure: Figure, stroke: string): void {
  if (figure.halfWidth < LEAST_DETAIL) return
  const size = 1.55 * figure.halfWidth
  paintMark(brush, ICONS[figure.sort], figure, size, ICON_GRID, { stroke, width: Math.min(1.9, 44 / size) })
}

/** An intruder is solid, and anyone else hollow. */
function paintCreature(brush: Brush, figure: Figure, pen: Stroke, initial?: string): void {
  const { ink } = brush
  const isIntruder = figure.sort === 'intruder'
  const color = isIntruder ? ink.raised : ink.text
  brush.circle(figure, figure.halfWidth, isIntruder ? { ...pen, fill: ink.text, stroke: ink.raised } : pen)
  if (!initial || figure.halfWidth < LEAST_DETAIL) return paintIcon(brush, figure, color)
  brush.text(
    initial,
    { x: figure.x, y: figure.y + 0.5 },
    { color, size: clamped(figure.halfWidth, 12, 28), isBold: true },
  )
}

/** About the origin, along the level. */
function paintDoor(brush: Brush, { door = 'plain', halfWidth, halfDepth, angle }: Figure, wall: number, pen: Stroke) {
  const { text, raised } = brush.ink
  if (door === 'secret') {
    brush.box(ORIGIN, halfWidth, wall / 2, 0, { fill: text })
    const size = clamped(halfWidth / 12, 0.8, 1.6)
    // Square, so that it is not taken for a seal.
    brush.box(ORIGIN, 7 * size, 7 * size, 0, { ...pen, width: 1 })
    return brush.turned(ORIGIN, -angle, () => brush.path(LETTER_S, ORIGIN, 0.85 * size, { stroke: text, width: 1.9 }))
  }
  const post = Math.min(0.7 * wall, halfWidth / 3)
  const leaf = halfWidth - post
  if (door === 'portcullis') {
    const bars = spotsAlong([polar(-leaf, 0), polar(leaf, 0)], Math.max(4, 1.3 * wall)).slice(1, -1)
    for (const bar of bars) brush.circle(bar, Math.max(1, 0.36 * wall), { fill: text })
  } else if (door === 'open') {
    brush.line([polar(-leaf, 0), polar(leaf, 0)], { stroke: text, width: 1, dash: [2, 2] })
  } else {
    brush.box(ORIGIN, leaf, halfDepth, 0, { ...pen, fill: raised })
    if (door === 'double') brush.line([polar(halfDepth, Math.PI / 2), polar(-halfDepth, Math.PI / 2)], pen)
    if (door === 'steel') brush.box(ORIGIN, leaf, halfDepth / 3.5, 0, { fill: text })
  }
  const isBare = door === 'open' || door === 'portcullis'
  for (const side of [-1, 1])
    brush.box({ x: side * (halfWidth - post / 2), y: 0 }, post / 2, isBare ? halfDepth : wall / 2, 0, { fill: text })
}

/** Treads that narrow as they go. */
function paintStairs(brush: Brush, { halfWidth, halfDepth }: Figure, pen: Stroke): void {
  const flight: Line = [polar(0.86 * halfDepth, Math.PI / 2), polar(-0.86 * halfDepth, Math.PI / 2)]
  const treads = spotsAlong(flight, Math.max(3.5, distance(...flight) / 8)).map(({ y }, i, all): Line => {
    const x = halfWidth * (0.86 - (0.56 * i) / all.length)
    return [
      { x: -x, y },
      { x, y },
    ]
  })
  brush.box(ORIGIN, halfWidth, halfDepth, 0, { ...pen, width: 0.75 })
  brush.path(pathOfLines(treads), ORIGIN, 1, { stroke: pen.stroke, width: clamped(halfDepth / 20, 1, 3) })
}

/** A chest has two bands and a hasp, and other furniture a bevel. */
function paintBlock(brush: Brush, { sort, halfWidth, halfDepth }: Figure, pen: Stroke): void {
  const fine = { stroke: pen.stroke, width: 0.75 }
  const least = Math.min(halfWidth, halfDepth)
  brush.box(ORIGIN, halfWidth, halfDepth, least / 6, { ...pen, fill: brush.ink.edge })
  if (least < LEAST_DETAIL / 2) return
  if (sort !== 'chest') return brush.box(ORIGIN, halfWidth - least / 3.5, halfDepth - least / 3.5, 1, fine)
  for (const side of [-1, 1]) brush.box({ x: side * 0.55 * halfWidth, y: 0 }, halfWidth / 12, halfDepth, 0, fine)
  brush.box({ x: 0, y: 0.75 * halfDepth }, halfWidth / 8, halfDepth / 4, 0, { fill: pen.stroke })
}
