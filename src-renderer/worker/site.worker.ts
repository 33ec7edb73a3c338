import { expose } from 'comlink'
import type { Step } from '#engine/campaign/records/site'
import type { Simulation } from '#engine/dice/simulation'
import { siteOdds } from '#engine/site/odds/odds'
import type { Layout } from '#engine/site/wards'

const walker = {
  odds: (layout: Layout, steps: Step[]) => siteOdds(layout, steps),
  simulate: (layout: Layout, steps: Step[], simulation: Simulation, report: (share: number) => void) =>
    siteOdds(layout, steps, { simulation, report }),
}

export type Walker = typeof walker

expose(walker)
