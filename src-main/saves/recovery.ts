// Finding the best copy of each campaign: the store's, unless that is missing, behind or damaged.
import type { CampaignEntry, Recovery } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import { checkCampaign, FORMAT, NewerVersion } from '#engine/campaign/file/campaign-file'
import { listsFrom } from '#engine/campaign/rows'
import { messageOf, Refusal } from '#engine/explain/refusal'
import type { Image } from '../files/images'
import type { BackupFolder } from './backup-folder'
import type { Marks } from './database'
import type { StoreView } from './store-view'

/** A campaign on the shelf. A revision of 0 means that there is no such copy. */
export interface Shelved extends CampaignEntry, Marks {
  storedRevision: number
  backedUpRevision: number
}

export interface Found {
  campaign: Campaign
  revision: number
  /** Set if it came from a backup, and so must be stored again. */
  recovered?: Recovery & { images: Image[] }
}

/** What IndexedDB throws when the file behind a large value is gone or is junk. */
const DAMAGE = ['NotReadableError', 'NotFoundError', 'DataError', 'UnknownError']

/** Every campaign that the store or the backups know of. */
export async function survey(store: StoreView, backups: BackupFolder): Promise<Map<string, Shelved>> {
  const ids = await backups.campaignIds()
  const rows = await store.list({ maySetAside: ids.length > 0 })
  const shelf = new Map<string, Shelved>()
  for (const { id, head, isDeleted, openedAt, revision } of rows) {
    shelf.set(id, { id, name: head.name, isDeleted, openedAt, storedRevision: revision, backedUpRevision: 0 })
  }
  for (const id of ids) {
    const [newest] = await backups.snapshotsOf(id)
    if (!newest) continue
    const lost = { id, name: newest.name, isDeleted: backups.isDeleted(id), openedAt: newest.takenAt }
    shelf.set(id, { ...lost, storedRevision: 0, ...shelf.get(id), backedUpRevision: newest.revision })
  }
  return shelf
}

export async function bestCopy(entry: Shelved, store: StoreView, backups: BackupFolder): Promise<Found> {
  async function fromStore(): Promise<Found> {
    const stored = await store.call((database) => database.read(entry.id))
    if (!stored) throw new Refusal('it is no longer in the store.')
    const { version, head, revision } = stored.row
    return { campaign: checkCampaign({ format: FORMAT, version, ...head, ...listsFrom(stored.changes) }), revision }
  }

  async function fromBackup(above: number): Promise<Found | undefined> {
    const found = await backups.newestReadable(entry.id, above)
    if (!found) return undefined
    const { campaign, images, snapshot } = found
    // An older snapshot must outrank the damaged copies that came after it. The latest needs no second backup.
    const latest = Math.max(entry.storedRevision, entry.backedUpRevision)
    const revision = snapshot.revision === latest ? latest : latest + 1
    return { campaign, revision, recovered: { name: campaign.name, takenAt: snapshot.takenAt, images } }
  }

  async function insteadOf(thrown: Error): Promise<Found> {
    const isDamage = thrown instanceof Refusal ? !(thrown instanceof NewerVersion) : DAMAGE.includes(thrown.name)
    if (!isDamage) throw thrown
    const found = await fromBackup(0)
    if (found) return found
    throw new Refusal(`${thrown.message} No backup of it can be read either.`)
  }

  try {
    const stored = await fromStore().catch(insteadOf)
    return stored.recovered ? stored : ((await fromBackup(stored.revision)) ?? stored)
  } catch (thrown) {
    throw new Refusal(`${entry.name} cannot be opened, and is left as it is: ${messageOf(thrown)}`)
  }
}
