import type { WardSymbol } from '#engine/rules/ward-symbols'
import { createCarrier } from '../../canvas/carrier'

export interface CarriedTile {
  symbol: WardSymbol
  /** Its place in the phrase, unless it comes from the palette. */
  index?: number
}

export const tileCarrier = createCarrier<CarriedTile>()
