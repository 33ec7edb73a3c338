// W7: each area's wash, which goes under the walls, and its rim.
import { isAlarm } from '#engine/rules/ward-symbols'
import type { SiteWard } from '#engine/site/wards'
import type { Brush, Stroke } from '../../canvas/brush'
import { boxAround, distance, ORIGIN, type Bounds, type Spot } from '../../canvas/geometry'
import { roomAt, wallWidthAt, type PlanRoom } from './drawing'
import type { PlanArea, PlanPicture } from './picture'
import { inset, meet, pathOfCircle, pathOfOutlines } from './shapes'

/** More areas than this share one wash. */
const MOST_APART = 16
/** On screen, more than this have no rim until they are pointed at. */
const MOST_RIMS = 40
/** Opacities. `all` is what the washes come to, at most, where they all overlap. */
const WASH = { usual: 0.12, all: 0.36, prominent: 0.22, pointed: 0.08, besideFocus: 0.04 }
/** The share of a wash that shows on rock, and on a picture, which has its own colors. */
const FAINTER = { outdoors: 0.35, onPicture: 0.55 }
/** An area takes as long to paint as so many marks. */
const MARKS_AN_AREA = 60

export const areaHolds = ({ centre, radius, rooms }: PlanArea, at: Spot): boolean =>
  distance(centre, at) <= radius && (rooms.length === 0 || roomAt(rooms, at) !== undefined)

const isProminent = ({ ward }: PlanArea, { focus, marks }: PlanPicture): boolean =>
  ward === focus || marks[ward.index]!.look === 'firing'

const isLive = ({ ward }: PlanArea, { marks }: PlanPicture): boolean => marks[ward.index]!.look === 'empowered'

const areasIn = ({ areas }: PlanPicture, frame: Bounds) =>
  areas.filter(({ centre, radius }) => meet(frame, boxAround(centre, radius)))

export function paintWashes(brush: Brush, picture: PlanPicture, frame: Bounds): void {
  const areas = areasIn(picture, frame)
  const live = areas.filter((area) => isLive(area, picture) && !isProminent(area, picture))
  const shared = picture.areas.length > MOST_APART ? live.filter(({ rooms }) => rooms.length === 0) : []
  const layers = Math.min(picture.areas.length, shared.length > 0 ? 0 : MOST_APART / 2)
  const strength = picture.focus?.area ? WASH.besideFocus : Math.min(WASH.usual, WASH.all / layers)
  if (shared.length > 0) paintWash(brush, shared, strength, picture)
  for (const area of areas) {
    if (isProminent(area, picture)) paintWash(brush, [area], WASH.prominent, picture)
    else if (live.includes(area) && !shared.includes(area)) paintWash(brush, [area], strength, picture)
  }
  brush.spend(MARKS_AN_AREA * areas.length)
}

/** Rims that matter less are thinner, and not fainter, so that they print in black and white. */
export function paintRims(brush: Brush, picture: PlanPicture, frame: Bounds): void {
  const isBusy = picture.areas.length > MOST_APART
  for (const area of areasIn(picture, frame)) {
    if (isProminent(area, picture)) paintRim(brush, area, 2, picture)
    else if (picture.isOnPaper || picture.areas.length <= MOST_RIMS)
      paintRim(brush, area, isLive(area, picture) && !isBusy ? 1 : 0.6, picture)
  }
}

/** Over the plan as it stands. A rim would cross its words, so one is added only where the plan has left them off. */
export function paintPointedArea(brush: Brush, area: PlanArea, picture: PlanPicture): void {
  if (picture.areas.length > MOST_RIMS) paintRim(brush, area, 1.5, picture)
  else paintWash(brush, [area], WASH.pointed, picture)
}

/** Areas that share a wash are confined to nothing. */
function paintWash(brush: Brush, areas: PlanArea[], strength: number, picture: PlanPicture): void {
  const { ward, rooms } = areas[0]!
  const { ink } = brush
  // Black and white has no wash, and a white one would rub out the grid.
  if (ink.wardTint === ink.ground) return
  const circles = areas.map(({ centre, radius }) => pathOfCircle(centre, radius)).join('')
  const fill = picture.marks[ward.index]!.look === 'firing' ? ink.danger : ink.wardTint
  const wash = (share: number) =>
    brush.faded(share * strength * (picture.image ? FAINTER.onPicture : 1), () =>
      brush.path(circles, ORIGIN, 1, { fill }),
    )
  const reached = (room: PlanRoom) => areas.some(({ centre, radius }) => meet(room.box, boxAround(centre, radius)))
  const washIn = (some: PlanRoom[], share: number) =>
    brush.clipped(pathOfOutlines(some.filter(reached).map(({ corners }) => corners)), () => wash(share))
  if (rooms.length > 0) return washIn(rooms, 1)
  if (picture.image || picture.rooms.length === 0) return wash(1)
  // The edge of the paper would cut it off square.
  if (picture.isOnPaper) return washIn(picture.rooms, 1)
  wash(FAINTER.outdoors)
  washIn(picture.rooms, 1 - FAINTER.outdoors)
}

/** An alarm's rim is dotted, a protection's whole and a blast's dashed, so that color is never the only signal. */
function dashOf({ action }: SiteWard): number[] | undefined {
  if (action === 'protection-from') return undefined
  return isAlarm(action) ? [1.5, 3.5] : [7, 4]
}

/** Where a room confines an area, its rim runs just inside the wall. */
function paintRim(brush: Brush, area: PlanArea, width: number, { marks, pixelsPerFoot, image }: PlanPicture): void {
  const { ward, centre, radius, rooms } = area
  const { ink } = brush
  const inside = pathOfOutlines(rooms.map(({ corners }) => inset(corners, wallWidthAt(pixelsPerFoot) / 2 + 3)))
  function trace(pen: Stroke) {
    if (rooms.length === 0) return brush.circle(centre, radius, pen)
    brush.clipped(inside, () => brush.circle(centre, radius, pen))
    brush.clipped(pathOfCircle(centre, radius), () => brush.path(inside, ORIGIN, 1, pen))
  }
  const { look } = marks[ward.index]!
  const stroke = look === 'firing' ? ink.danger : look === 'empowered' ? ink.ward : ink.muted
  // A picture may be of any color, the rim's own included.
  if (image) brush.faded(0.55, () => trace({ stroke: ink.ground, width: width + 2.5 }))
  trace({ stroke, width: image ? width + 0.5 : width, dash: dashOf(ward) })
}
