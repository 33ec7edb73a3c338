import { Lane } from './lane'
import type { Planner } from './ritual.worker'

export const ritualLane = (patienceMilliseconds: number) =>
  new Lane<Planner>(
    () => new Worker(new URL('./ritual.worker.ts', import.meta.url), { type: 'module' }),
    patienceMilliseconds,
  )
