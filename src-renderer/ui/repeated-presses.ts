// After a deletion, something else slides under the pointer, and must not get the rest of a double click.

const CONTROLS = 'button, [role=menuitem], [role=option]'

const controlOf = ({ target }: Event) => (target as Element).closest(CONTROLS)
const labelOf = (control: Element | null) => control?.ariaLabel ?? control?.textContent
/** A button that removes a record is marked, since it or its twin then serves the next record. */
const removes = (control: Element | null) => Boolean(control?.hasAttribute('data-removes'))

/** Any other button, such as "Next round", may be clicked as fast as the GM likes, even if it is drawn afresh. */
const mayRepeat = (first: Element, next: Element | null) =>
  !removes(first) && (first.isConnected || labelOf(first) === labelOf(next))

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

export function dropRepeatedPresses(): void {
  let first: Element | null = null

  function onMouse(event: MouseEvent) {
    if (event.detail === 1) first = controlOf(event)
    else if (event.detail > 1 && first && !mayRepeat(first, controlOf(event))) drop(event)
  }

  function onKey(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter' && removes(controlOf(event))) drop(event)
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) window.addEventListener(type, onMouse, true)
  window.addEventListener('keydown', onKey, true)
}
