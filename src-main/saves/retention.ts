import { DAY, HOUR, MINUTE } from '#engine/base/instant'
import type { SnapshotFile } from './snapshot-names'

/** Only periods that have a snapshot count, so time away from a campaign costs it none. */
const PERIODS = [
  { milliseconds: MINUTE, kept: 30 },
  { milliseconds: HOUR, kept: 24 },
  { milliseconds: DAY, kept: 30 },
  { milliseconds: 30 * DAY, kept: Infinity },
]

export const KEPT_FROM_BEFORE_LOSSES = 30

export const BEFORE_UPGRADE = 'the upgrade'

/** Of snapshots in order from the newest, those that are no longer needed. */
export function expired(all: SnapshotFile[]): SnapshotFile[] {
  // An older release's stay: it can still open them, and one of version 1 may hold another computer's work.
  const snapshots = all.filter(({ isVersion1, before }) => !isVersion1 && before !== BEFORE_UPGRADE)
  const kept = new Set([...snapshots.slice(0, 2), ...snapshots.slice(-1)])
  for (const snapshot of snapshots.filter(({ before }) => before).slice(0, KEPT_FROM_BEFORE_LOSSES)) kept.add(snapshot)

  for (const period of PERIODS) {
    const seen = new Set<number>()
    for (const snapshot of snapshots) {
      const number = Math.floor(snapshot.takenAt / period.milliseconds)
      if (seen.size < period.kept && !seen.has(number)) kept.add(snapshot)
      seen.add(number)
    }
  }
  return snapshots.filter((snapshot) => !kept.has(snapshot))
}
