import { clamped } from '#engine/base/arithmetic'

export interface Anchor {
  x: number
  y: number
  radius: number
}

const WIDTH = 312
const MARGIN = 12
/** The sentences over a picture. */
const TOP = 84
const LEAST_HEIGHT = 380

/**
 * On the anchor's outer side if there is room, which leaves the middle of the picture in view. With `keepsToEdge` it
 * goes as far out as it can, which leaves the anchor's neighbours in view too.
 */
export function cardPlace(anchor: Anchor | undefined, room: { width: number; height: number }, keepsToEdge = false) {
  const { x, y, radius } = anchor ?? { x: room.width, y: 0, radius: 0 }
  const [leftOf, rightOf] = [x - radius - MARGIN - WIDTH, x + radius + MARGIN]
  const lastLeft = room.width - WIDTH - MARGIN
  const isToTheRight = x >= room.width / 2 ? rightOf <= lastLeft : leftOf < MARGIN
  const isOutward = keepsToEdge && isToTheRight === x >= room.width / 2
  const [toTheLeft, toTheRight] = isOutward ? [MARGIN, lastLeft] : [leftOf, rightOf]
  const left = clamped(isToTheRight ? toTheRight : toTheLeft, MARGIN, lastLeft)
  const top = clamped(y - radius - MARGIN, TOP, Math.max(TOP, room.height - LEAST_HEIGHT - MARGIN))
  return { left, top, width: WIDTH, maxHeight: room.height - top - MARGIN }
}
