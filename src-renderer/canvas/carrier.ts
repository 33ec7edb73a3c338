import { shallowRef, type ShallowRef } from 'vue'
import { followDrag, type Spot } from './drag'

export interface Carried<Load> {
  load: Load
  at: Spot
}

/** Carries one thing under the pointer, from a list or from the canvas, to wherever it is dropped. */
export interface Carrier<Load> {
  readonly carried: ShallowRef<Carried<Load> | undefined>
  pickUp(press: PointerEvent, load: Load, click?: () => void): void
  /** The canvas sets this. */
  onDrop?: (dropped: Carried<Load>) => void
}

export function createCarrier<Load>(): Carrier<Load> {
  const carried = shallowRef<Carried<Load>>()
  const carrier: Carrier<Load> = {
    carried,
    pickUp(press, load, click) {
      if (press.button !== 0) return
      followDrag(press, {
        click,
        move: (at) => (carried.value = { load, at }),
        drop: (at) => carrier.onDrop?.({ load, at }),
        end: () => (carried.value = undefined),
      })
    },
  }
  return carrier
}
