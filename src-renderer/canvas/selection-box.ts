// The box that the GM drags out over a canvas to select what is in it.
import { shallowRef } from 'vue'
import type { Brush } from './brush'
import { followDrag } from './drag'
import { boundsOf, type Bounds, type Spot } from './geometry'

/** `spotAt` gives nothing off the canvas, where the box stays as it last was. */
export function useSelectionBox(spotAt: (at: Spot) => Spot | undefined, select: (box: Bounds) => void) {
  const box = shallowRef<Bounds>()

  function dragBox(press: PointerEvent) {
    const corner = spotAt(press)!
    followDrag(press, {
      move(at) {
        const opposite = spotAt(at)
        if (opposite) box.value = boundsOf([corner, opposite])
      },
      drop: () => box.value && select(box.value),
      end: () => (box.value = undefined),
    })
  }

  return { box, dragBox }
}

export function paintSelectionBox(brush: Brush, { left, top, right, bottom }: Bounds): void {
  const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2]
  const centre = { x: left + halfWidth, y: top + halfHeight }
  brush.faded(0.12, () => brush.box(centre, halfWidth, halfHeight, 0, { fill: brush.ink.ley }))
  brush.box(centre, halfWidth, halfHeight, 0, { stroke: brush.ink.ley, width: 1 / brush.scale })
}
