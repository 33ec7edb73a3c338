// Whose energy it is that reaches the top of a pyramid.
import type { Id } from '../../base/fields'
import { CIRCLE, pour, type Course } from './streams'

/** G6: for each stream, how much of its own gets through. A full mage passes his own first, then his donors' as listed. */
export function ownReaching(courses: readonly Course[], own: readonly number[], removed?: ReadonlySet<Id>): number[] {
  const { passed } = pour(courses, own, removed)
  const left: number[] = []
  return courses.map(({ into }, i) => {
    const through = into === CIRCLE ? passed[i]! : Math.min(passed[i]!, left[into]!)
    const reaching = Math.min(own[i]!, through)
    if (into !== CIRCLE) left[into]! -= through
    left[i] = through - reaching
    return reaching
  })
}

/** Splits an amount in whole points, in proportion to these limits and within each. */
export function apportion(amount: number, limits: readonly number[]): number[] {
  const all = limits.reduce((sum, limit) => sum + limit, 0)
  if (amount >= all) return [...limits]
  let [counted, shared] = [0, 0]
  return limits.map((limit) => {
    counted += limit
    // These products can pass what a float holds exactly.
    const share = Number((BigInt(amount) * BigInt(counted)) / BigInt(all)) - shared
    shared += share
    return share
  })
}
