import { percent } from '../base/words'

export interface Simulation {
  trials: number
  seed: number
}

/** Half the width of the Agresti-Coull 95% interval, which stays honest when every trial agrees. */
export function marginOf(chance: number, trials: number): number {
  const adjusted = (chance * trials + 2) / (trials + 4)
  return 1.96 * Math.sqrt((adjusted * (1 - adjusted)) / (trials + 4))
}

/** "±0.3%", and never "±0%". */
export const marginText = (margin: number): string => `±${percent(Math.max(0.001, margin))}`
