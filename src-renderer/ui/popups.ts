/** Whether Escape, pressed here, is for an open list or explanation and not for what lies around it. */
export const isPopupOpenAt = (target: EventTarget | null): boolean =>
  (target as Element).matches('[role=combobox][aria-expanded=true]') || document.querySelector(':popover-open') !== null
