// The players' plan of a floor. It is given their view and nothing else, so it has no ward, key letter or secret.
import type { Point } from '#engine/base/fields'
import type { Units } from '#engine/base/units'
import type { PlayersView } from '#engine/sheets/players-view'
import type { Brush } from '../../canvas/brush'
import { grown, type Bounds } from '../../canvas/geometry'
import { boxOf, figureOf, LEAST_FIGURE, linesOf, roomAt, roomOf, type Drawing, type Figure } from './drawing'
import { cellFeetAt } from './grid'
import { Letterer } from './lettering'
import { paintFigure, paintWalls } from './paint-figures'
import { paintGround, scaleBarIn } from './paint-ground'
import { placeRoomNames } from './room-names'
import { meet, middleOf, sidesOf, spotOf, within } from './shapes'

export type SeenFloor = PlayersView['floors'][number]

interface SeenDrawing extends Drawing {
  figures: Figure[]
}

/** A room that has only its kind for a name is plain enough without it. */
const KINDS_OF_ROOM = ['A room', 'A passage']

/** Creatures move, so they are left to miniatures. */
const fixturesOf = ({ things }: SeenFloor) =>
  things.flatMap(({ look, ...thing }) =>
    look === 'creature' ? [] : { ...thing, sort: look === 'gear' ? ('goods' as const) : look },
  )

export function extentOfSeen(floor: SeenFloor): Point[] {
  const points = [
    ...floor.rooms.flatMap(({ outline }) => outline),
    ...floor.walls.flatMap(({ from, to }) => [from, to]),
    ...fixturesOf(floor).map(({ at }) => at),
  ]
  return points.length > 0 ? points : [[0, 0]]
}

export const seenDrawingOf = (floor: SeenFloor, pixelsPerFoot: number, units: Units): SeenDrawing => ({
  pixelsPerFoot,
  units,
  cellFeet: cellFeetAt(pixelsPerFoot, units, floor.squareFeet),
  image: undefined,
  rooms: floor.rooms.map(({ name, outline }) =>
    roomOf(outline, pixelsPerFoot, KINDS_OF_ROOM.includes(name) ? '' : name),
  ),
  walls: linesOf(floor.walls, pixelsPerFoot),
  figures: fixturesOf(floor).map((thing) =>
    figureOf({ ...thing, isHidden: false }, spotOf(thing.at, pixelsPerFoot), pixelsPerFoot, LEAST_FIGURE.gear),
  ),
})

/** Hatching alone is not worth a page. */
export function hasInkIn({ rooms, walls, figures }: SeenDrawing, bounds: Bounds): boolean {
  const inner = grown(bounds, -1)
  const lines = [...walls, ...rooms.flatMap(({ corners }) => sidesOf(corners))]
  return (
    roomAt(rooms, middleOf(bounds)) !== undefined ||
    lines.some((line) => within(inner, line).length > 0) ||
    figures.some((figure) => meet(inner, boxOf(figure)))
  )
}

/** Names are laid out for the `whole`, so that they join up from one part to the next. */
export function paintSeen(brush: Brush, drawing: SeenDrawing, part: Bounds, whole: Bounds): void {
  paintGround(brush, drawing, part)
  paintWalls(brush, drawing, part)
  const letterer = new Letterer(drawing, whole, [scaleBarIn(whole, drawing), ...drawing.figures.map(boxOf)])
  placeRoomNames(brush, letterer, drawing, true)
  letterer.paintLeaders(brush)
  for (const figure of drawing.figures) {
    if (meet(grown(part, LEAST_FIGURE.usual), boxOf(figure))) paintFigure(brush, figure, drawing.pixelsPerFoot)
  }
  letterer.paint(brush)
}
