// Universal VTT, as Dungeondraft and others write it: a picture, with its walls and doors in squares.
import type * as z from 'zod'
import { sumBy } from '../../base/arithmetic'
import { listOf, type Point } from '../../base/fields'
import { apart } from '../../base/geometry'
import { figure } from '../../base/words'
import type { ThingDraft } from '../../site/edits/site'
import { checkCount, type FloorMap } from './floor-map'
import { anyNumberOf, degreesOf, length, rounded, someFields, squarePoint, type SquarePoint } from './map-fields'

/** Every edit of a site checks all of its walls, so more would make it slow. */
const MOST_CORNERS = 10_000
/** A cave's wall comes with a corner every few pixels. */
const LEAST_STEP_SQUARES = 0.1

const lines = anyNumberOf(listOf(squarePoint))

export const universalVttSchema = someFields({
  resolution: someFields({
    map_origin: squarePoint.default({ x: 0, y: 0 }),
    map_size: someFields({ x: length, y: length }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: anyNumberOf(
    someFields({
      position: squarePoint.optional(),
      bounds: listOf(squarePoint).min(2, 'needs both ends of the door'),
    }),
  ),
})

type UniversalVtt = z.output<typeof universalVttSchema>

export function fromUniversalVtt(file: UniversalVtt, squareFeet: number): Omit<FloorMap, 'name'> {
  const { map_origin: origin, map_size: size } = file.resolution
  const inFeet = ({ x, y }: SquarePoint): Point => [
    rounded((x - origin.x) * squareFeet),
    rounded((y - origin.y) * squareFeet),
  ]
  const wallsIn = (lines: SquarePoint[][]) =>
    lines.map((line) => thinned(line.map(inFeet), LEAST_STEP_SQUARES * squareFeet)).filter(({ length }) => length > 1)

  const [walls, objects] = [wallsIn(file.line_of_sight), wallsIn(file.objects_line_of_sight)]
  checkCount(cornersIn(walls), MOST_CORNERS, 'corners in "line_of_sight"')
  const hasRoom = cornersIn(walls) + cornersIn(objects) <= MOST_CORNERS
  const message = `The outlines of objects were left out: a map may have ${figure(MOST_CORNERS)} corners in all.`

  const things = file.portals.map(({ position, bounds }, i): ThingDraft => {
    const [first, last] = [bounds[0]!, bounds.at(-1)!]
    const at = inFeet(position ?? { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 })
    const width = rounded(apart(inFeet(first), inFeet(last)))
    const angle = degreesOf(last.x - first.x, last.y - first.y)
    return { name: `Door ${i + 1}`, kind: 'place', role: 'door', at, size: [width, squareFeet / 5], angle }
  })
  return {
    notes: '',
    floor: { squareFeet, imageFeet: rounded(size.x * squareFeet), walls: hasRoom ? [...walls, ...objects] : walls },
    rooms: [],
    things,
    remarks: hasRoom ? [] : [{ severity: 'warning', message }],
  }
}

const cornersIn = (walls: Point[][]): number => sumBy(walls, ({ length }) => length)

/** Both ends stay, so that walls still meet. */
function thinned(corners: Point[], leastFeet: number): Point[] {
  const kept = corners.slice(0, 1)
  corners.forEach((corner, i) => {
    const step = apart(kept.at(-1)!, corner)
    if (step >= leastFeet || (step > 0 && i === corners.length - 1)) kept.push(corner)
  })
  return kept
}
