// A room's name goes inside it, near the top. If it fits nowhere there it goes outside, with a line to the room.
import { clamped } from '#engine/base/arithmetic'
import type { Brush } from '../../canvas/brush'
import { distance, grown, type Bounds, type Spot } from '../../canvas/geometry'
import { roomAt, wallWidthAt, type Drawing, type PlanRoom } from './drawing'
import { labelOf, rowsOf, upright, type Label, type Letterer } from './lettering'
import { chordsOf, cornersOf, encloses, holds, meet, middleOf, sidesOf, spotsAlong } from './shapes'

const SMALLEST = 13
/** Of the room's width, for each way of breaking its name into rows. */
const WRAPS = [1, 0.6, 0]
const OUTSIDE = { width: 130, step: 12, ringsOnScreen: 3, ringsOnPaper: 30 }
/** On screen, a room smaller than this waits for a closer look. */
const LEAST_NAMED = 24
/** How far the line from a name goes into its room. */
const LEADER_REACH = 9
const MOST_STEPS = 24

export function placeRoomNames(brush: Brush, letterer: Letterer, drawing: Drawing, isOnPaper: boolean): void {
  const { pixelsPerFoot, rooms } = drawing
  const margin = wallWidthAt(pixelsPerFoot) / 2 + 5
  const largest = Math.round(clamped(11 + 0.6 * pixelsPerFoot, SMALLEST, 22))
  const lettering = (size: number) => ({ color: brush.ink.text, size, isDisplay: true })
  const labelIn = (name: string, width: number, size: number) =>
    labelOf(brush, rowsOf(brush, name, width, lettering(size)))

  function placeInside({ name, box, corners }: PlanRoom): boolean {
    const suits = (label: Bounds) => cornersOf(label).every((corner) => encloses(corners, corner))
    const placesIn = (space: Bounds, size: number, isUpright = false) =>
      WRAPS.some((share) => {
        const width = share * (isUpright ? space.bottom - space.top : space.right - space.left)
        const label = isUpright ? upright(labelIn(name, width, size)) : labelIn(name, width, size)
        return letterer.place(label, spotsIn(space, label), suits)
      })
    const [roomy, tight] = [grown(box, -margin), grown(box, 4 - margin)]
    return placesIn(roomy, largest) || placesIn(tight, SMALLEST) || placesIn(tight, SMALLEST, true)
  }

  function placeOutside(room: PlanRoom): void {
    const label = labelIn(room.name, OUTSIDE.width, SMALLEST)
    const rings = isOnPaper ? OUTSIDE.ringsOnPaper : OUTSIDE.ringsOnScreen
    // In another room it might be taken for that room's name, so that is the last resort.
    const placed =
      letterer.place(label, spotsRound(room.box, label, Math.min(rings, 8)), (box) => !roomAt(rooms, middleOf(box))) ??
      (isOnPaper ? letterer.place(label, spotsRound(room.box, label, rings)) : undefined)
    if (placed) placed.pointsTo = spotFacing(room, placed)
  }

  const isLarge = ({ box }: PlanRoom) => Math.max(box.right - box.left, box.bottom - box.top) >= LEAST_NAMED
  const named = rooms.filter((room) => room.name && meet(room.box, letterer.frame) && (isOnPaper || isLarge(room)))
  // One that runs out of the frame has room for its name in the part that is not seen.
  for (const room of named.filter((each) => !placeInside(each) && holds(letterer.frame, each.box))) placeOutside(room)
}

/** Row by row from the top, and in each from the middle outwards. Those in the middle of any row come first. */
function* spotsIn(space: Bounds, { halfWidth, halfHeight }: Label): Generator<Spot> {
  const [slackAcross, slackDown] = [space.right - space.left - 2 * halfWidth, space.bottom - space.top - 2 * halfHeight]
  if (slackAcross < 0 || slackDown < 0) return
  const stepsIn = (slack: number) => clamped(Math.round(slack / 6), 1, MOST_STEPS)
  const [columns, rows] = [stepsIn(slackAcross / 2), stepsIn(slackDown)]
  const spotAt = (column: number, row: number) => ({
    x: middleOf(space).x + (column * slackAcross) / 2 / columns,
    y: space.top + halfHeight + (row * slackDown) / rows,
  })
  for (let row = 0; row <= rows / 3; row++) yield spotAt(0, row)
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) yield* [spotAt(column, row), spotAt(-column, row)]
  }
}

/** Ring by ring, and in each the nearest first. */
function* spotsRound(box: Bounds, { halfWidth, halfHeight }: Label, rings: number): Generator<Spot> {
  const [{ left, top, right, bottom }, middle] = [box, middleOf(box)]
  const touching = {
    left: left - halfWidth,
    top: top - halfHeight,
    right: right + halfWidth,
    bottom: bottom + halfHeight,
  }
  for (let ring = 1; ring <= rings; ring++) {
    const sides = sidesOf(cornersOf(grown(touching, ring * OUTSIDE.step)))
    const spots = sides.flatMap((side) => spotsAlong(side, Math.max(OUTSIDE.step, distance(...side) / MOST_STEPS)))
    yield* spots.sort((a, b) => distance(a, middle) - distance(b, middle))
  }
}

/** A spot well inside a room of any shape: on the side of its name, if the room has that side. */
function spotFacing({ box, corners }: PlanRoom, name: Spot): Spot {
  const { left, top, right, bottom } = grown(
    box,
    -Math.min(LEADER_REACH, (box.right - box.left) / 2, (box.bottom - box.top) / 2),
  )
  const near = { x: clamped(name.x, left, right), y: clamped(name.y, top, bottom) }
  if (encloses(corners, near)) return near
  const middle = middleOf(box)
  const [from, to] = chordsOf(corners, middle.y)[0] ?? [middle.x, middle.x]
  return { x: (from + to) / 2, y: middle.y }
}
