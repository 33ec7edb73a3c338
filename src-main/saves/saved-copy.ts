// Reading what the app itself saved. It can fail in three ways, and only damage may send a campaign back to a backup: one
// that is invalid, or from a newer release, is all there, and is left as it is.
import type { Campaign } from '#engine/campaign/campaign'
import { repaired } from '#engine/campaign/edits/repair'
import { checkBundle, FORMAT, type Bundle } from '#engine/campaign/file/campaign-file'
import { listsFrom } from '#engine/campaign/rows'
import { Refusal } from '#engine/base/refusal'
import { lineageOf, type Lineage, type Stamp } from './lineage'
import type { SnapshotFile } from './snapshot-names'
import type { Store } from './store-view'

/** The bytes are not those that were written. */
export class Damaged extends Refusal {}

export interface Copy {
  campaign: Campaign
  lineage: Lineage
}

/** Version 1 let an edit repeat an id, or name one that is not there. In a file that is a slip to report; here it is mended. */
export const checkSaved = (value: unknown): Bundle => checkBundle({ value }, repaired)

/** What IndexedDB throws when the file behind a large value is gone or is junk. */
const DAMAGE = ['NotReadableError', 'NotFoundError', 'DataError', 'UnknownError']

/** The campaign as the store has it, in the file's form and unchecked. */
export async function storedFile(store: Store, id: string): Promise<object> {
  const stored = await store
    .call((database) => database.read(id))
    .catch((thrown: Error) => Promise.reject(DAMAGE.includes(thrown.name) ? new Damaged(thrown.message) : thrown))
  if (!stored) throw new Damaged('it is no longer in the store.')
  const lists = listsFrom(stored.changes)
  const records = Object.values(lists).flat()
  if (records.length !== stored.changes.rows.length || records.includes(undefined)) {
    throw new Damaged('the store has lost some of its records.')
  }
  return { format: FORMAT, version: stored.row.version, ...stored.row.head, ...lists }
}

/**
 * Version 1 kept no lineage. Its snapshots are taken to lead up to a copy if they have fewer edits and are no later than
 * the nearest of them; any other must have come from a second computer.
 */
export function inferredLineage(copy: Stamp & { takenAt: number }, newestFirst: SnapshotFile[]): Lineage {
  const earlier = newestFirst.filter(
    ({ isVersion1, revision, takenAt }) => isVersion1 && revision <= copy.revision && takenAt <= copy.takenAt,
  )
  const leadsUp = ({ revision, takenAt }: SnapshotFile) => revision < copy.revision && takenAt <= earlier[0]!.takenAt
  return lineageOf([...earlier.filter(leadsUp), copy])
}
