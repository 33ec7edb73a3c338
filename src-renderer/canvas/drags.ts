import { computed, onScopeDispose } from 'vue'
import { gestures, type Drag, type DragOutcome } from './gesture'
import { beginGesture } from './pointer'

type Zone<Item, Outcome> = (item: Item) => Drag<Outcome>

/**
 * Drags of one kind of item, from wherever they start to the zones that take it. A zone is asked once, as a drag
 * begins, and gives nothing for a position that is not over it. `elsewhere` answers for the rest of the window,
 * where by default a drop does nothing.
 */
export function createDrags<Item, Outcome extends DragOutcome>(elsewhere?: Zone<Item, Outcome>) {
  const zones = new Set<Zone<Item, Outcome>>()
  const items = new WeakMap<Drag, Item>()
  const current = computed(() => {
    const state = gestures.state.value
    return state.name === 'dragging' && items.has(state.drag) ? state : undefined
  })

  function dragOf(item: Item): Drag {
    const drags = [...zones, elsewhere].map((zone) => zone?.(item))
    const drag: Drag = (at) => drags.reduce<Outcome | undefined>((found, next) => found ?? next?.(at), undefined) ?? {}
    items.set(drag, item)
    return drag
  }

  return {
    /** For a canvas's handle. */
    dragOf,
    /** For a row of a list. */
    start: (press: PointerEvent, item: Item, click?: () => void) =>
      beginGesture(press, { click, drag: () => dragOf(item) }),
    /** Adds a zone for as long as the calling component lives. */
    accept(zone: Zone<Item, Outcome>): void {
      zones.add(zone)
      onScopeDispose(() => zones.delete(zone))
    },
    item: computed(() => current.value && items.get(current.value.drag)),
    outcome: computed(() => current.value?.outcome as Partial<Outcome> | undefined),
  }
}
