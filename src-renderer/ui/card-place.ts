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

/** On the anchor's outer side if there is room, which leaves the middle of the picture in view. */
export function cardPlace(anchor: Anchor | undefined, room: { width: number; height: number }) {
  const { x, y, radius } = anchor ?? { x: room.width, y: 0, radius: 0 }
  const [leftOf, rightOf] = [x - radius - MARGIN - WIDTH, x + radius + MARGIN]
  const lastLeft = room.width - WIDTH - MARGIN
  const isToTheRight = x >= room.width / 2 ? rightOf <= lastLeft : leftOf < MARGIN
  const left = clamped(isToTheRight ? rightOf : leftOf, MARGIN, lastLeft)
  const top = clamped(y - radius - MARGIN, TOP, Math.max(TOP, room.height - LEAST_HEIGHT - MARGIN))
  return { left, top, width: WIDTH, maxHeight: room.height - top - MARGIN }
}
