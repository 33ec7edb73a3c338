import { leastEnough } from '../../base/arithmetic'
import { coversCost, replanned, type RitualPlan } from '../plan'
import type { Variant } from '../setup'

/** A change that may close the gap by itself. */
export interface Remedy {
  label: string
  variant: Variant
}

/** The least size of a remedy that covers the cost, if any does. */
export function smallest(
  plan: RitualPlan,
  least: number,
  most: number,
  ofSize: (size: number) => Remedy,
): Remedy | undefined {
  const size = leastEnough(least, most, (tried) => coversCost(replanned(plan, ofSize(tried).variant)))
  return size === undefined ? undefined : ofSize(size)
}
