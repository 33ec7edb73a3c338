// Words on the plan. Each block is whole, and goes only where it covers nothing.
import type { Brush, Lettering } from '../../canvas/brush'
import { boundsOf, boxAround, grown, isInside, ORIGIN, type Bounds, type Spot } from '../../canvas/geometry'
import { roomAt, wallWidthAt, type Drawing } from './drawing'
import { cornersOf, spotsAlong, within } from './shapes'
import { TakenSpace } from './taken-space'

export interface Row {
  words: string
  lettering: Lettering & { size: number }
  /** For words in a pill. */
  fill?: string
}

export interface Label {
  rows: Row[]
  halfWidth: number
  halfHeight: number
  /** Read from the bottom up. */
  isUpright?: boolean
}

export interface PlacedLabel extends Label, Spot {
  /** What it names, if it is not beside that. */
  pointsTo?: Spot
}

const LEADING = 1.25
const PILL_PADDING = 5
/** Only a word wider than this is ever broken. */
const WIDEST_WORD = 220
/** A slanting wall is kept clear in pieces of this length. */
const PIECE = 10

const heightOf = ({ lettering, fill }: Row): number => lettering.size * (fill ? 1.6 : LEADING)

/** The words in rows no wider than this, or than their longest word. */
export function rowsOf(brush: Brush, text: string, width: number, lettering: Row['lettering']): Row[] {
  const longest = Math.max(...text.split(/\s+/).map((word) => brush.widthOf(word, lettering)))
  const lines = brush.wrapped(text, Math.max(width, Math.min(longest, WIDEST_WORD)), lettering)
  return lines.map((words) => ({ words, lettering }))
}

export function labelOf(brush: Brush, rows: Row[]): Label {
  const widths = rows.map(
    ({ words, lettering, fill }) => brush.widthOf(words, lettering) / 2 + (fill ? PILL_PADDING : 1),
  )
  const height = rows.reduce((sum, row) => sum + heightOf(row), 0)
  return { rows, halfWidth: Math.max(0, ...widths), halfHeight: height / 2 }
}

export const upright = (label: Label): Label => ({
  rows: label.rows,
  halfWidth: label.halfHeight,
  halfHeight: label.halfWidth,
  isUpright: true,
})

export const boxOfLabel = ({ halfWidth, halfHeight }: Label, at: Spot): Bounds => boxAround(at, halfWidth, halfHeight)

/** Finds room for labels within a frame, clear of the walls, of what is `taken` and of one another. */
export class Letterer {
  readonly placed: PlacedLabel[] = []
  private readonly taken: TakenSpace

  constructor(
    private readonly drawing: Drawing,
    readonly frame: Bounds,
    taken: readonly Bounds[],
  ) {
    const walls = drawing.walls
      .flatMap((wall) => within(frame, wall))
      .flatMap(([from, to]) => {
        const ends = from.x === to.x || from.y === to.y ? [from, to] : spotsAlong([from, to], PIECE)
        return ends.slice(1).map((end, i) => grown(boundsOf([ends[i]!, end]), wallWidthAt(drawing.pixelsPerFoot) / 2))
      })
    const inFrame = taken.map(({ left, top, right, bottom }) => ({
      left: Math.max(left, frame.left),
      top: Math.max(top, frame.top),
      right: Math.min(right, frame.right),
      bottom: Math.min(bottom, frame.bottom),
    }))
    this.taken = new TakenSpace([...walls, ...inFrame])
  }

  /** At the first of these spots that is free and that `suits` its box, if any is. */
  place(label: Label, spots: Iterable<Spot>, suits = (_box: Bounds) => true): PlacedLabel | undefined {
    for (const spot of spots) {
      const box = boxOfLabel(label, spot)
      const isInFrame = cornersOf(box).every((corner) => isInside(this.frame, corner))
      if (isInFrame && !this.taken.overlaps(box) && suits(box)) return this.put(label, spot)
    }
    return undefined
  }

  /** At whichever of these spots it covers least. */
  force(label: Label, spots: readonly Spot[]): void {
    this.put(label, this.taken.claim(spots, label.halfWidth, label.halfHeight))
  }

  private put(label: Label, { x, y }: Spot): PlacedLabel {
    this.taken.take(grown(boxOfLabel(label, { x, y }), 1))
    this.placed.push({ ...label, x, y })
    return this.placed.at(-1)!
  }

  paintLeaders(brush: Brush): void {
    for (const label of this.placed) {
      if (!label.pointsTo) continue
      brush.line([label, label.pointsTo], { stroke: brush.ink.text, width: 0.9 })
      brush.circle(label.pointsTo, 2, { fill: brush.ink.text })
    }
  }

  paint(brush: Brush): void {
    const { image, rooms } = this.drawing
    for (const label of this.placed) {
      const isIndoors = !image && roomAt(rooms, label) !== undefined
      // Hatching and pictures are too busy for a halo to clear.
      const hasPlate = !isIndoors && Boolean(image ?? rooms[0])
      paintLabel(brush, label, isIndoors ? brush.ink.raised : brush.ink.ground, hasPlate)
    }
  }
}

export function paintLabel(brush: Brush, label: PlacedLabel, haloColor: string, hasPlate: boolean): void {
  const { rows, halfWidth, halfHeight, isUpright } = label
  if (hasPlate && rows.some(({ fill }) => !fill)) brush.box(label, halfWidth + 1, halfHeight, 3, { fill: haloColor })
  function paintRows({ x, y }: Spot) {
    let top = y - (isUpright ? halfWidth : halfHeight)
    for (const row of rows) {
      const at = { x, y: top + heightOf(row) / 2 }
      if (row.fill) brush.pill(row.words, at, row.lettering, { fill: row.fill })
      else brush.text(row.words, at, { ...row.lettering, hasHalo: !hasPlate, haloColor })
      top += heightOf(row)
    }
  }
  if (isUpright) brush.turned(label, -Math.PI / 2, () => paintRows(ORIGIN))
  else paintRows(label)
}
