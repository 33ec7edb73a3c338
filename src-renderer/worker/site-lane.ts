import { Lane } from './lane'
import type { Walker } from './site.worker'

export const siteLane = (patienceMilliseconds: number) =>
  new Lane<Walker>(
    () => new Worker(new URL('./site.worker.ts', import.meta.url), { type: 'module' }),
    patienceMilliseconds,
  )
