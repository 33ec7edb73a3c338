// The window's events, as the gesture machine hears them.
import { isMac } from '../ui/actions'
import { acceleratorsOf } from '../ui/keys'
import type { Spot } from './geometry'
import { gestures, type PressIntent } from './gesture'
import { buttonOf } from './surface'

export const pointerAt = ({ clientX, clientY }: MouseEvent): Spot => ({ x: clientX, y: clientY })

/** For a press on anything but a canvas. */
export function beginGesture(press: PointerEvent, intent: PressIntent): void {
  if (buttonOf(press, isMac) === 'main') gestures.press(pointerAt(press), intent)
}

function onKey(event: KeyboardEvent): void {
  if (gestures.state.value.name === 'idle') return
  // No shortcut runs in the middle of a gesture, in the page or from macOS's menu.
  event.stopPropagation()
  event.preventDefault()
  if (event.key === 'Escape' || acceleratorsOf(event, isMac).includes('CmdOrCtrl+Z')) gestures.cancel()
}

export function followGestures(): void {
  // With no button down, the release went to some other window.
  addEventListener('pointermove', (event) => (event.buttons ? gestures.move(pointerAt(event)) : gestures.cancel()))
  addEventListener('pointerup', (event) => gestures.release(pointerAt(event)), true)
  addEventListener('keydown', onKey, true)
  for (const type of ['pointercancel', 'contextmenu', 'blur']) addEventListener(type, () => gestures.cancel())
}
