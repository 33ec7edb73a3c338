import { computedWithControl } from '@vueuse/core'
import type { WatchSource } from 'vue'
import type { Spot } from './geometry'

const STEP = 8
const STRIDE = 5

export const ARROWS: Record<string, Spot> = {
  Left: { x: -STEP, y: 0 },
  Right: { x: STEP, y: 0 },
  Up: { x: 0, y: -STEP },
  Down: { x: 0, y: STEP },
}

/** How far an arrow key moves something; further with Shift. It takes the key, if it is one. */
export function nudgeOf(event: KeyboardEvent): Spot | undefined {
  const by = event.key.startsWith('Arrow') ? ARROWS[event.key.replace('Arrow', '')] : undefined
  if (!by) return undefined
  event.preventDefault()
  return event.shiftKey ? { x: by.x * STRIDE, y: by.y * STRIDE } : by
}

/** A run of nudges to one selection is one gesture, and so one undo step. */
export const useNudging = (selection: WatchSource) => computedWithControl(selection, () => Symbol())
