// Chromium reports a wheel, a pinch and two fingers on a trackpad all as `wheel`, and never says which it was.
import { clamped } from '#engine/base/arithmetic'
import type { Spot } from './geometry'

type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'> & { wheelDeltaY?: number }

/** One notch, in `wheelDeltaY`, on every system and however far it is set to scroll. */
const NOTCH = 120
const ZOOM_A_NOTCH = 1.2
/** Notches that come faster than frames arrive as one, and macOS multiplies them. */
const MOST_NOTCHES = 3
/** A step of a pinch comes as Ctrl and a whole notch too, but with far fewer pixels: 100 × ln(scale). */
const MOST_PINCH_PIXELS = 25
/** Fingers may chance to move a whole notch, so a pan goes on until they pause. */
const PAUSE_MILLISECONDS = 120

/** Gives a reader of one element's events. `windowZoom` is the whole window's, by which Chromium divides each delta. */
export function wheelReader(): (wheel: Wheel, windowZoom: number) => { zoom: number } | { pan: Spot } {
  let pannedAt = -Infinity
  return ({ deltaX, deltaY, deltaMode, wheelDeltaY = 0, ctrlKey, timeStamp }, windowZoom) => {
    const [notches, pixels] = [(wheelDeltaY * windowZoom) / NOTCH, deltaY * windowZoom]
    const whole = Math.round(notches)
    // `wheelDeltaY` is cut to an integer after that division.
    const isWhole = whole !== 0 && deltaX === 0 && Math.abs(wheelDeltaY - (whole * NOTCH) / windowZoom) < 1.01
    const isInPixels = deltaMode === 0

    if (ctrlKey && isWhole && isInPixels && Math.abs(pixels) < MOST_PINCH_PIXELS)
      return { zoom: Math.exp(-pixels / 100) }
    if (ctrlKey || !isInPixels || (isWhole && timeStamp - pannedAt > PAUSE_MILLISECONDS))
      return { zoom: ZOOM_A_NOTCH ** clamped(isWhole ? whole : notches, -MOST_NOTCHES, MOST_NOTCHES) }
    pannedAt = timeStamp
    return { pan: { x: -deltaX, y: -deltaY } }
  }
}
