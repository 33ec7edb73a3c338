import { wrap, type Remote } from 'comlink'
import type { Planner } from './planner.worker'

export type Job = (planner: Remote<Planner>) => Promise<void>

/**
 * A worker that does one job at a time, where the newest job wins: any that waited behind it is dropped. A job that
 * has outlasted `patienceMilliseconds` when a newer one is waiting is cancelled, by ending the worker.
 */
export class Lane {
  private worker: Worker | undefined
  private planner: Remote<Planner> | undefined
  private running: { isOverdue: boolean } | undefined
  private waiting: Job | undefined

  constructor(private readonly patienceMilliseconds: number) {}

  run(job: Job): void {
    this.waiting = job
    if (this.running?.isOverdue) this.end()
    if (!this.running) void this.next()
  }

  private async next(): Promise<void> {
    const job = this.waiting
    if (!job) return
    const running = { isOverdue: false }
    this.running = running
    this.waiting = undefined
    const timer = setTimeout(() => {
      running.isOverdue = true
      if (this.running === running && this.waiting) this.run(this.waiting)
    }, this.patienceMilliseconds)

    try {
      await job(this.planner ?? this.start())
    } finally {
      clearTimeout(timer)
      if (this.running === running) {
        this.running = undefined
        void this.next()
      }
    }
  }

  private start(): Remote<Planner> {
    this.worker = new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' })
    return (this.planner = wrap<Planner>(this.worker))
  }

  private end(): void {
    this.worker?.terminate()
    this.worker = this.planner = this.running = undefined
  }
}
