import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '#engine/base/refusal'

/**
 * Writes commits in order, and keeps any that fail until they succeed. So the store always holds the campaign as it
 * was after some edit, never with one edit missing from the middle.
 */
export class CommitQueue<Commit> {
  /** Why the last attempt failed, while commits are being held. */
  trouble: string | undefined
  private readonly waiting: { commit: Commit; saved: () => void; watchers: (() => void)[] }[] = []

  constructor(
    private readonly write: (commits: Commit[]) => Promise<void>,
    private readonly onTrouble: (trouble: string | undefined) => void,
    private readonly retryMilliseconds = 1000,
  ) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0
  }

  /** Settles once the commit is written, however long that takes. */
  add(commit: Commit): Promise<void> {
    return new Promise((saved) => {
      if (this.waiting.push({ commit, saved, watchers: [] }) === 1) void this.drain()
    })
  }

  /** Settles once every commit so far is written, or a further attempt at them has failed. */
  attempted(): Promise<void> {
    return new Promise((settle) => (this.isEmpty ? settle() : this.waiting.at(-1)!.watchers.push(settle)))
  }

  private async drain(): Promise<void> {
    while (!this.isEmpty) {
      const batch = [...this.waiting]
      const trouble = await this.troubleWriting(batch.map(({ commit }) => commit))
      if (trouble !== this.trouble) this.onTrouble((this.trouble = trouble))
      for (const settle of batch.flatMap(({ watchers }) => watchers.splice(0))) settle()

      if (trouble === undefined) for (const { saved } of this.waiting.splice(0, batch.length)) saved()
      else await pause(this.retryMilliseconds)
    }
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
