import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '#engine/explain/refusal'

/**
 * Writes commits in order, and keeps any that fail until they succeed. So the store always holds the campaign as it
 * was after some edit, never with one edit missing from the middle.
 */
export class CommitQueue<Commit> {
  /** Why the last attempt failed, while commits are being held. */
  trouble: string | undefined
  private waiting: { commit: Commit; saved: () => void }[] = []
  private writing: Promise<void> | undefined
  private readonly watchers: (() => void)[] = []

  constructor(
    private readonly write: (commits: Commit[]) => Promise<void>,
    private readonly onTrouble: (trouble: string | undefined) => void,
    private readonly retryMilliseconds = 1000,
  ) {}

  /** Settles once the commit is written, however long that takes. */
  add(commit: Commit): Promise<void> {
    return new Promise((saved) => {
      this.waiting.push({ commit, saved })
      this.writing ??= this.drain()
    })
  }

  /** Settles once nothing is waiting, or the next attempt has failed. */
  async attempted(): Promise<void> {
    if (this.writing) await new Promise<void>((settle) => this.watchers.push(settle))
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      const batch = [...this.waiting]
      const trouble = await this.troubleWriting(batch.map(({ commit }) => commit))
      if (trouble !== this.trouble) this.onTrouble((this.trouble = trouble))

      if (trouble === undefined) for (const { saved } of this.waiting.splice(0, batch.length)) saved()
      if (trouble !== undefined || this.waiting.length === 0) for (const settle of this.watchers.splice(0)) settle()
      if (trouble !== undefined) await pause(this.retryMilliseconds)
    }
    this.writing = undefined
  }

  private async troubleWriting(commits: Commit[]): Promise<string | undefined> {
    try {
      await this.write(commits)
      return undefined
    } catch (thrown) {
      return messageOf(thrown)
    }
  }
}
