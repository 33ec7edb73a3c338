import { messageOf } from '#engine/base/refusal'

export const BACKUP_DELAYS = { afterEdit: 1000, afterFailure: 3000, inPlaceOfStore: 200 }

/**
 * Says when campaigns are backed up. An edit only notes that its campaign is owed a backup, and no timer runs while
 * nothing is owed.
 */
export class BackupSchedule {
  /** Why the last round failed, until one succeeds. */
  trouble: string | undefined
  /** Each with whoever waits for its backup. */
  private readonly owed = new Map<string, (() => void)[]>()
  private next: { timer: NodeJS.Timeout; at: number } | undefined
  private rounds: Promise<void> = Promise.resolve()

  constructor(
    private readonly backUp: (id: string) => Promise<void>,
    private readonly onTrouble: () => void,
  ) {}

  /** Later edits never put off a backup that is already due. */
  owe(id: string, withinMilliseconds = BACKUP_DELAYS.afterEdit): void {
    if (!this.owed.has(id)) this.owed.set(id, [])
    const at = performance.now() + withinMilliseconds
    if (this.next && this.next.at <= at) return
    clearTimeout(this.next?.timer)
    this.next = { at, timer: setTimeout(() => void this.settle(), withinMilliseconds) }
  }

  /** Settles once a backup that begins after this is written, however long that takes. */
  written(id: string, withinMilliseconds: number): Promise<void> {
    this.owe(id, withinMilliseconds)
    return new Promise((settle) => this.owed.get(id)!.push(settle))
  }

  /** Writes whatever is owed, now. It never fails: what could not be written stays owed, and `trouble` says why. */
  settle(): Promise<void> {
    return (this.rounds = this.rounds.then(() => this.round()))
  }

  private async round(): Promise<void> {
    clearTimeout(this.next?.timer)
    this.next = undefined
    let trouble: string | undefined
    for (const id of [...this.owed.keys()]) {
      const watchers = this.owed.get(id)!
      this.owed.delete(id)
      try {
        await this.backUp(id)
        for (const settle of watchers) settle()
      } catch (thrown) {
        trouble = messageOf(thrown)
        this.owe(id, BACKUP_DELAYS.afterFailure)
        this.owed.get(id)!.push(...watchers)
      }
    }
    if (trouble === this.trouble) return
    this.trouble = trouble
    this.onTrouble()
  }
}
