import type { Problem } from '../../campaign/problem'
import { coversCost, replanned, type RitualPlan } from '../plan'
import { luckIn, provisoOf, summaryOf, type Summary } from '../verdict/luck'
import { bottleneckOf } from './bottleneck'
import { EASY_REMEDIES, FAR_FETCHED_REMEDIES } from './circumstances'
import { NEWCOMER_REMEDIES, sacrifices, type Newcomers } from './newcomers'
import type { Remedy } from './remedy'

export interface Advice {
  bottleneck: Problem
  /** Each closes the gap by itself, and says what the ritual then comes to. The least drastic is first. */
  suggestions: (Remedy & Summary)[]
  /** For the claim that each of them is enough. */
  proviso: string
}

/** What it would take. There is no advice for a ritual that is not short, or that breaks R1. */
export function adviceFor(plan: RitualPlan, newcomers: Newcomers): Advice | undefined {
  if (!plan.isAllowed || coversCost(plan)) return undefined

  const suggestions = [...EASY_REMEDIES, ...NEWCOMER_REMEDIES, ...FAR_FETCHED_REMEDIES, sacrifices]
    .flatMap((remedyOf) => remedyOf(plan, newcomers) ?? [])
    .map((remedy) => ({ ...remedy, ...summaryOf(replanned(plan, remedy.variant)) }))
    .filter(({ available, cost }) => available >= cost)
  const pools = suggestions.some(({ luck }) => luck.pools)
  return { bottleneck: bottleneckOf(plan), suggestions, proviso: provisoOf(true, { ...luckIn(plan), pools }) }
}
