import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * A write that is cut short, by a full disk or a kill, leaves a torn end on IndexedDB's log. Chromium goes on writing
 * after it and answers as usual, then finds the tear at its next start and clears the whole store. So in a run where a
 * write failed, and in the run after that or after a kill, an edit is saved only once a backup has it too.
 */
export class StoreTrust {
  /** It exists from the start of a run until that run ends well. */
  private readonly mark: string
  private readonly lastRunEndedWell: boolean
  private hasFailed = false

  constructor(profile: string) {
    this.mark = join(profile, 'running')
    this.lastRunEndedWell = !existsSync(this.mark)
    try {
      writeFileSync(this.mark, '')
    } catch {
      this.noteFailure()
    }
  }

  get isWhole(): boolean {
    return this.lastRunEndedWell && !this.hasFailed
  }

  noteFailure(): void {
    this.hasFailed = true
  }

  noteEnd(): void {
    if (!this.hasFailed) rmSync(this.mark, { force: true })
  }
}
