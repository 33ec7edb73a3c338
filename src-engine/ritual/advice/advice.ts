import type { Problem } from '../../campaign/problem'
import { availableIn } from '../balance'
import { replanned, type Plan } from '../plan'
import { luckIn, provisoOf, type Luck } from '../verdict/luck'
import { bottleneckOf } from './bottleneck'
import { CIRCUMSTANCE_REMEDIES } from './circumstances'
import { NEWCOMER_REMEDIES, sacrifices, type Newcomers, type Remedy } from './newcomers'

/** A change that closes the gap by itself, and what the ritual then comes to. */
interface Suggestion extends Remedy {
  available: number
  cost: number
  luck: Luck
}

export interface Advice {
  bottleneck: Problem
  suggestions: Suggestion[]
  /** For the claim that each of them is enough. */
  proviso: string
}

/** What it would take. There is no advice for a ritual that is not short, or that breaks R1. */
export function adviceFor(plan: Plan, newcomers: Newcomers): Advice | undefined {
  if (!plan.isAllowed || availableIn(plan) >= plan.cost.value) return undefined

  const suggestions = [...CIRCUMSTANCE_REMEDIES, ...NEWCOMER_REMEDIES, sacrifices].flatMap((remedyOf): Suggestion[] => {
    const remedy = remedyOf(plan, newcomers)
    if (!remedy) return []
    const tried = replanned(plan, remedy.revision)
    const [available, cost] = [availableIn(tried), tried.cost.value]
    return available >= cost ? [{ ...remedy, available, cost, luck: luckIn(tried) }] : []
  })
  const pools = suggestions.some(({ luck }) => luck.pools)
  return { bottleneck: bottleneckOf(plan), suggestions, proviso: provisoOf(true, { ...luckIn(plan), pools }) }
}
