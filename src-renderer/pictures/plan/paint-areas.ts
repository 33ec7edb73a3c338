// W7: each area's wash, which goes under the walls, and its rim.
import { isAlarm } from '#engine/rules/ward-symbols'
import type { SiteWard } from '#engine/site/wards'
import type { Brush } from '../../canvas/brush'
import { boxAround, distance, ORIGIN, type Bounds, type Spot } from '../../canvas/geometry'
import { roomAt, wallWidthAt } from './drawing'
import type { PlanArea, PlanPicture } from './picture'
import { inset, meet, pathOfCircle, pathOfOutlines } from './shapes'

/** More areas than this share one wash, and on screen have no rim until they are pointed at. */
const MOST_APART = 16
const WASH = { usual: 0.5, prominent: 0.85, besideFocus: 0.2, outdoors: 0.45 }
/** An area takes as long to paint as so many marks. */
const MARKS_AN_AREA = 60

export const areaHolds = ({ centre, radius, rooms }: PlanArea, at: Spot): boolean =>
  distance(centre, at) <= radius && (rooms.length === 0 || roomAt(rooms, at) !== undefined)

const isProminent = ({ ward }: PlanArea, { focus, marks }: PlanPicture): boolean =>
  ward === focus || marks[ward.index]!.look === 'firing'

export function paintAreas(brush: Brush, picture: PlanPicture, frame: Bounds): void {
  const areas = picture.areas.filter(({ centre, radius }) => meet(frame, boxAround(centre, radius)))
  const live = areas.filter(({ ward }) => picture.marks[ward.index]!.look === 'empowered')
  const isBusy = areas.length > MOST_APART
  const strength = picture.focus?.area ? WASH.besideFocus : WASH.usual
  const open = isBusy ? live.filter(({ rooms }) => rooms.length === 0) : []
  if (open.length > 0) paintWash(brush, open, strength, picture)
  for (const area of areas) {
    if (isProminent(area, picture)) paintWash(brush, [area], WASH.prominent, picture)
    else if (live.includes(area) && !open.includes(area)) paintWash(brush, [area], strength, picture)
  }
  for (const area of areas) {
    if (isProminent(area, picture)) paintRim(brush, area, 2, picture)
    else if (picture.isOnPaper || !isBusy) paintRim(brush, area, live.includes(area) && !isBusy ? 1.1 : 0.6, picture)
  }
  brush.spend(MARKS_AN_AREA * areas.length)
}

/** Areas that share a wash are confined to nothing. It is fainter on the rock, and on a picture, which has its own colors. */
function paintWash(brush: Brush, areas: PlanArea[], strength: number, picture: PlanPicture): void {
  const { ward, rooms } = areas[0]!
  const { ink } = brush
  const isFiring = picture.marks[ward.index]!.look === 'firing'
  const circles = areas.map(({ centre, radius }) => pathOfCircle(centre, radius)).join('')
  const [wash, tint] = isFiring ? [ink.dangerWash, ink.danger] : [ink.wardWash, ink.ward]
  // Black and white has no wash, and a white one would rub out the grid.
  if (wash === ink.ground) return
  const fill = (share: number) =>
    brush.faded(share * strength * (picture.image ? 0.16 : 1), () =>
      brush.path(circles, ORIGIN, 1, { fill: picture.image ? tint : wash }),
    )
  const indoors = rooms.length > 0 ? rooms : picture.image ? [] : picture.rooms
  if (indoors.length === 0) return fill(1)
  if (rooms.length === 0) fill(WASH.outdoors)
  brush.clipped(pathOfOutlines(indoors.map(({ corners }) => corners)), () =>
    fill(rooms.length > 0 ? 1 : 1 - WASH.outdoors),
  )
}

/** An alarm's rim is dotted, a protection's whole and a blast's dashed, so that color is never the only signal. */
function dashOf({ action }: SiteWard): number[] | undefined {
  if (action === 'protection-from') return undefined
  return isAlarm(action) ? [1.5, 3.5] : [7, 4]
}

/** Where a room confines an area, its rim runs just inside the wall. */
export function paintRim(brush: Brush, area: PlanArea, width: number, { marks, pixelsPerFoot }: PlanPicture): void {
  const { ward, centre, radius, rooms } = area
  const { ink } = brush
  const { look } = marks[ward.index]!
  const stroke = look === 'firing' ? ink.danger : look === 'empowered' ? ink.ward : ink.muted
  const pen = { stroke, width, dash: dashOf(ward) }
  if (rooms.length === 0) return brush.circle(centre, radius, pen)
  const inside = pathOfOutlines(rooms.map(({ corners }) => inset(corners, wallWidthAt(pixelsPerFoot) / 2 + 3)))
  brush.clipped(inside, () => brush.circle(centre, radius, pen))
  brush.clipped(pathOfCircle(centre, radius), () => brush.path(inside, ORIGIN, 1, pen))
}
