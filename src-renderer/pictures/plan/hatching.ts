// The rock round the rooms: patches of parallel strokes, which meet one another without crossing.
import { grown, type Bounds, type Spot } from '../../canvas/geometry'
import { roomAt, type PlanRoom } from './drawing'
import { chordsOf, meet, rotated, sidesOf, spotsAlong, within, type Line } from './shapes'

/** Off the square, so that a straight wall has a ragged edge. */
const TILT = 0.43
const STROKES_A_PATCH = 3.7
/** These are shares of a patch's width. */
const [JITTER, DEPTH, STROKE_GAP] = [0.5, 0.55, 0.05]

/** From 0 to 1, and always the same for one patch, so that hatching holds still as the plan is panned or edited. */
function noise(across: number, down: number, salt: number): number {
  const mixed = Math.imul(across, 0x27d4eb2d) ^ Math.imul(down, 0x165667b1) ^ Math.imul(salt, 0x9e3779b1)
  const stirred = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  return ((stirred ^ (stirred >>> 13)) >>> 0) / 2 ** 32
}

/** In pixels. It is a fixed length in feet through half an octave of zoom, so that it grows with the plan. */
function patchWidthAt(pixelsPerFoot: number): number {
  const wanted = 5 * Math.sqrt(Math.max(2, pixelsPerFoot))
  return pixelsPerFoot * 2 ** (Math.round(2 * Math.log2(wanted / pixelsPerFoot)) / 2)
}

/** The strokes in a frame. Some run in under a room, whose floor covers them. */
export function hatchingOf(allRooms: readonly PlanRoom[], pixelsPerFoot: number, frame: Bounds): Line[] {
  const width = patchWidthAt(pixelsPerFoot)
  const reach = grown(frame, 2 * width)
  const rooms = allRooms.filter(({ box }) => meet(box, reach))
  const patches = new Map<string, [number, number]>()
  for (const side of rooms.flatMap(({ corners }) => sidesOf(corners)).flatMap((side) => within(reach, side))) {
    for (const spot of spotsAlong(side, width)) {
      const { x, y } = rotated({ x: spot.x / width, y: spot.y / width }, -TILT)
      for (let across = Math.floor(x - DEPTH); across <= x + DEPTH; across++) {
        for (let down = Math.floor(y - DEPTH); down <= y + DEPTH; down++)
          patches.set(`${across} ${down}`, [across, down])
      }
    }
  }
  return [...patches.values()].flatMap(([across, down]) => {
    const corners = [0, 1, 1, 0].map((right, i) => cornerAt(across + right, down + (i >> 1), width))
    if (corners.every((corner) => roomAt(rooms, corner))) return []
    // Neighbours lie roughly crosswise.
    const angle = ((across + down) * Math.PI) / 2 + 1.5 * noise(across, down, 3)
    return strokesIn(corners, angle, width)
  })
}

function cornerAt(across: number, down: number, width: number): Spot {
  const shift = (salt: number) => JITTER * (noise(across, down, salt) - 0.5)
  return rotated({ x: (across + shift(1)) * width, y: (down + shift(2)) * width }, TILT)
}

function strokesIn(patch: Spot[], angle: number, width: number): Line[] {
  const level = patch.map((corner) => rotated(corner, -angle))
  const [heights, step, gap] = [level.map(({ y }) => y), width / STROKES_A_PATCH, width * STROKE_GAP]
  const strokes: Line[] = []
  for (let y = Math.min(...heights) + step / 2; y < Math.max(...heights); y += step) {
    for (const [left, right] of chordsOf(level, y)) {
      if (right - left > step)
        strokes.push([rotated({ x: left + gap, y }, angle), rotated({ x: right - gap, y }, angle)])
    }
  }
  return strokes
}
