import { expose } from 'comlink'
import type { Step } from '#engine/campaign/records/site'
import type { Simulation } from '#engine/dice/simulation'
import { siteOdds } from '#engine/site/odds/odds'
import type { PlayableSite } from '#engine/site/wards'

const walker = {
  odds: (playable: PlayableSite, steps: Step[]) => siteOdds(playable, steps),
  simulate: (playable: PlayableSite, steps: Step[], simulation: Simulation, report: (share: number) => void) =>
    siteOdds(playable, steps, { simulation, report }),
}

export type Walker = typeof walker

expose(walker)
