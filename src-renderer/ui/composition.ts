/**
 * While an input method is composing, its Enter, Escape, Tab and arrows choose among its own candidates. The page is
 * told of those keys too, and no field, picker or dialog may act on them. Call this before anything else listens.
 */
export function leaveKeysToInputMethods(): void {
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.isComposing) return
      event.stopImmediatePropagation()
      // Chromium itself would empty a search box, close a dialog or submit a form.
      if (event.key === 'Escape' || event.key === 'Enter') event.preventDefault()
    },
    true,
  )
}
