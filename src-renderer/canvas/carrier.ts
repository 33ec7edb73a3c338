import { tryOnScopeDispose } from '@vueuse/core'
import { shallowRef, type ShallowRef } from 'vue'
import { followDrag } from './drag'
import type { Spot } from './geometry'

export interface Carried<Load> {
  load: Load
  at: Spot
}

/** Carries one thing under the pointer, from a list or from the canvas, to wherever it is dropped. */
export interface Carrier<Load> {
  readonly carried: ShallowRef<Carried<Load> | undefined>
  pickUp(press: PointerEvent, load: Load, click?: () => void): void
  /** Hears each drop, for as long as the calling component lives. */
  onDrop(listener: (dropped: Carried<Load>) => void): void
}

export function createCarrier<Load>(): Carrier<Load> {
  const carried = shallowRef<Carried<Load>>()
  const listeners = new Set<(dropped: Carried<Load>) => void>()
  return {
    carried,
    onDrop(listener) {
      listeners.add(listener)
      tryOnScopeDispose(() => listeners.delete(listener))
    },
    pickUp(press, load, click) {
      if (press.button !== 0) return
      followDrag(press, {
        click,
        move: (at) => (carried.value = { load, at }),
        drop: (at) => listeners.forEach((listener) => listener({ load, at })),
        end: () => (carried.value = undefined),
      })
    },
  }
}
