import { wrap, type Remote } from 'comlink'

export type Job<Api> = (api: Remote<Api>) => Promise<void>

/**
 * A worker that does one job at a time, where the newest job wins: any that waited behind it is dropped. A job that
 * has outlasted `patienceMilliseconds` when a newer one is waiting is cancelled, by ending the worker.
 */
export class Lane<Api> {
  private worker: Worker | undefined
  private api: Remote<Api> | undefined
  private running: { isOverdue: boolean } | undefined
  private waiting: Job<Api> | undefined

  constructor(
    private readonly spawn: () => Worker,
    private readonly patienceMilliseconds: number,
  ) {}

  run(job: Job<Api>): void {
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
      await job(this.api ?? this.start())
    } finally {
      clearTimeout(timer)
      if (this.running === running) {
        this.running = undefined
        void this.next()
      }
    }
  }

  private start(): Remote<Api> {
    this.worker = this.spawn()
    return (this.api = wrap<Api>(this.worker))
  }

  /** Ends the worker, and the job that it is on. The next job starts another. */
  end(): void {
    this.worker?.terminate()
    this.worker = this.api = this.running = undefined
  }
}
