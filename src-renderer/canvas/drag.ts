import type { Spot } from './geometry'

/** Positions are in the window's own pixels. */
export interface DragHandlers {
  move(at: Spot): void
  drop?(at: Spot): void
  /** After a drop, or instead of one. */
  end?(): void
  /** The press was released without ever moving. */
  click?(): void
}

const SLACK_PIXELS = 4

/** Follows one press of the mouse to its end: a click, a drop, or Escape. */
export function followDrag(press: PointerEvent, handlers: DragHandlers): void {
  let state: 'pointing' | 'dragging' = 'pointing'
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  const spotOf = ({ clientX, clientY }: PointerEvent): Spot => ({ x: clientX, y: clientY })

  function end() {
    listening.abort()
    handlers.end?.()
  }

  function onMove(event: PointerEvent) {
    if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK_PIXELS) state = 'dragging'
    if (state === 'dragging') handlers.move(spotOf(event))
  }

  function onRelease(event: PointerEvent) {
    try {
      if (state === 'dragging') handlers.drop?.(spotOf(event))
      else handlers.click?.()
    } finally {
      end()
    }
  }

  function onKey(event: KeyboardEvent) {
    // No shortcut may change the campaign under a drag, since the drag holds on to parts of it.
    event.stopPropagation()
    // Otherwise macOS's menu would run it.
    event.preventDefault()
    if (event.key === 'Escape') end()
  }

  window.addEventListener('pointermove', onMove, options)
  window.addEventListener('pointerup', onRelease, options)
  window.addEventListener('pointercancel', end, options)
  window.addEventListener('keydown', onKey, options)
}

/** A window position as one inside this element, if it is over it. */
export function spotIn(element: Element, { x, y }: Spot): Spot | undefined {
  const { left, top, width, height } = element.getBoundingClientRect()
  const inside = { x: x - left, y: y - top }
  return inside.x >= 0 && inside.y >= 0 && inside.x <= width && inside.y <= height ? inside : undefined
}
