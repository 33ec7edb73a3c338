import { createEventHook } from '@vueuse/core'
import type { Part } from '#engine/rules/ward-symbols'

/** The GM has clicked an empty slot of the phrase, so whatever offers that part takes the focus. */
export const slotClicks = createEventHook<Part>()
