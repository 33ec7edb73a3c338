import { createEventHook } from '@vueuse/core'
import type { Part, WardSymbol } from '#engine/rules/ward-symbols'
import { createDrags } from '../../canvas/drags'
import type { DragOutcome } from '../../canvas/gesture'
import type { Tile } from './tiles'

/** The GM has clicked an empty slot of the phrase, so whatever offers that part takes the focus. */
export const slotClicks = createEventHook<Part>()

/** `index` is its place in the phrase, unless it comes from the palette. `onto` is the tile that it would go to. */
export const tileDrags = createDrags<{ symbol: WardSymbol; index?: number }, DragOutcome & { onto?: Tile }>()
