// R4 as bare numbers, for the searches that ask it thousands of times and need no lines.
import { sumBy } from '../base/arithmetic'
import type { Plan, Run } from './plan'
import { pourOnAverage } from './links/streams'
import { playOut } from './threats'

export const supplyOf = ({ streams }: Plan): number => pourOnAverage(streams).supply

/** With no threat happening. */
export const availableFrom = (supply: number, run: Run): number => playOut(run, [], [supply]).gathered + run.ley.amount

export const availableIn = (plan: Plan): number => availableFrom(supplyOf(plan), plan.runs[0]!)

export const coversCost = (plan: Plan): boolean => availableIn(plan) >= plan.cost.value

/** The living people, the leader apart, whose energy reaches the ritual. */
export const peopleIn = ({ streams }: Plan): number =>
  sumBy(streams, ({ admission, heads }) =>
    admission?.role === 'donor' || admission?.role === 'participant' ? heads : 0,
  )

/** G1, G2: how many more participants the circle has places for. */
export function freePlacesIn({ admissions, setup, runs }: Plan): number {
  if (!setup.rules.participants) return 0
  const participants = admissions.filter(({ role, link }) => role === 'participant' && link.from !== setup.leader?.id)
  return runs[0]!.channel - sumBy(participants, ({ giving }) => giving)
}

/** The least whole number from `low` to `high` that is enough, given that any greater one is too. */
export function leastEnough(low: number, high: number, isEnough: (amount: number) => boolean): number | undefined {
  if (high < low || !isEnough(high)) return undefined
  // The answer is seldom far above `low`, so the search first strides up from there.
  for (let stride = 1; low + stride <= high; stride *= 4) {
    if (isEnough(low + stride - 1)) high = low + stride - 1
    else low += stride
  }
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (isEnough(middle)) high = middle
    else low = middle + 1
  }
  return low
}
