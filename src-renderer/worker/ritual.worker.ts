import { expose } from 'comlink'
import { oddsOf } from '#engine/ritual/odds'
import { planRitual } from '#engine/ritual/plan'
import type { RitualSetup } from '#engine/ritual/setup'
import { verdictOf } from '#engine/ritual/verdict'

const planner = {
  verdict: (setup: RitualSetup) => verdictOf(planRitual(setup)),
  odds: (setup: RitualSetup) => oddsOf(planRitual(setup)),
}

export type Planner = typeof planner

expose(planner)
