import { messageOf } from '#engine/explain/refusal'

export const BACKUP_DELAYS = { afterEdit: 20_000, afterFailure: 3000, soon: 1000, inPlaceOfStore: 200 }

/**
 * Says when campaigns are backed up. An edit only notes that its campaign is owed a backup, and no timer runs while
 * nothing is owed.
 */
export class BackupSchedule {
  /** Why the last round failed, until one succeeds. */
  trouble: string | undefined
  private readonly owed = new Set<string>()
  private next: { timer: NodeJS.Timeout; at: number } | undefined
  private readonly watchers: (() => void)[] = []
  private rounds: Promise<void> = Promise.resolve()

  constructor(
    private readonly backUp: (id: string) => Promise<void>,
    private readonly onTrouble: () => void,
  ) {}

  /** Later edits never put off a backup that is already due. */
  owe(id: string, withinMilliseconds = BACKUP_DELAYS.afterEdit): void {
    this.owed.add(id)
    const at = performance.now() + withinMilliseconds
    if (this.next && this.next.at <= at) return
    clearTimeout(this.next?.timer)
    this.next = { at, timer: setTimeout(() => void this.settle(), withinMilliseconds) }
  }

  /** Settles once a round that begins after this has ended. */
  nextRound(): Promise<void> {
    return new Promise((settle) => this.watchers.push(settle))
  }

  /** Writes whatever is owed, now. It never fails: what could not be written stays owed, and `trouble` says why. */
  settle(): Promise<void> {
    return (this.rounds = this.rounds.then(() => this.round()))
  }

  private async round(): Promise<void> {
    clearTimeout(this.next?.timer)
    this.next = undefined
    const watchers = this.watchers.splice(0)
    let trouble: string | undefined
    for (const id of [...this.owed]) {
      this.owed.delete(id)
      try {
        await this.backUp(id)
      } catch (thrown) {
        trouble = messageOf(thrown)
        this.owe(id, BACKUP_DELAYS.afterFailure)
      }
    }
    for (const settle of watchers) settle()
    if (trouble === this.trouble) return
    this.trouble = trouble
    this.onTrouble()
  }
}
