import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { CampaignEntry, Recovery, SaveStatus } from '#contract'
import { headOf, type Campaign } from '#engine/campaign/campaign'
import { imagesIn, VERSION } from '#engine/campaign/file/campaign-file'
import { applyChanges, everyRowOf, type Changes } from '#engine/campaign/rows'
import { Refusal } from '#engine/explain/refusal'
import { hashOf, type Image } from '../files/images'
import type { CampaignFile } from '../files/read'
import { BackupFolder, backupOf, type Backup } from './backup-folder'
import { BACKUP_DELAYS, BackupSchedule } from './backup-schedule'
import { CommitQueue } from './commit-queue'
import type { Marks, Write } from './database'
import { bestCopy, survey, type Shelved } from './recovery'
import { KEPT_FROM_BEFORE_LOSSES } from './retention'
import { StoreTrust } from './store-trust'
import { StoreView } from './store-view'

const STORE_PATIENCE_MILLISECONDS = 10_000

/** A campaign with every edit so far, whether or not the disk has taken them. */
interface Held {
  entry: Shelved
  campaign: Campaign
  revision: number
  /** Taken just before a deletion or an import, and not yet written. */
  snapshots: Backup[]
}

/**
 * The saved campaigns. Each one that has been opened is held in memory, and the store and the backups follow that
 * copy; so no read waits for the disk to take a write, and either can be written again if it is lost.
 */
export class Saves {
  readonly folder: BackupFolder
  readonly trust: StoreTrust
  private readonly store: StoreView
  private readonly queue: CommitQueue<Write>
  private readonly schedule: BackupSchedule
  private shelf = new Map<string, Shelved>()
  private surveyed: Promise<void> | undefined
  private readonly held = new Map<string, Held>()
  private readonly unsavedImages = new Map<string, Image>()
  private readonly recoveries: Recovery[] = []

  constructor(
    profile: string,
    private readonly onStatus: () => void,
  ) {
    this.folder = new BackupFolder(join(profile, 'Backups'))
    this.store = new StoreView(profile)
    this.trust = new StoreTrust(profile)
    this.queue = new CommitQueue(
      (writes) => this.write(writes),
      () => {
        this.trust.noteFailure()
        onStatus()
      },
    )
    this.schedule = new BackupSchedule((id) => this.backUp(id), onStatus)
  }

  get status(): SaveStatus {
    return { storeTrouble: this.queue.trouble, backupTrouble: this.schedule.trouble, recoveries: this.recoveries }
  }

  async list(): Promise<CampaignEntry[]> {
    await (this.surveyed ??= this.takeStock())
    const entries = [...this.shelf.values()].sort((a, b) => b.openedAt - a.openedAt)
    return entries.map(({ id, name, isDeleted }) => ({ id, name, isDeleted }))
  }

  async open(id: string): Promise<Campaign> {
    const held = await this.hold(id)
    this.mark(held, { openedAt: Date.now() })
    return held.campaign
  }

  peek = async (id: string): Promise<Campaign> => (await this.hold(id)).campaign

  async markDeleted(id: string, isDeleted: boolean): Promise<void> {
    this.mark(await this.hold(id), { isDeleted })
    this.schedule.owe(id, 0)
  }

  /** This and `commit` settle once it is safe on disk, however long that takes. */
  add(id: string, campaign: Campaign): Promise<void> {
    if (this.shelf.has(id)) throw new Refusal('A campaign already has that id.')
    const marks = { isDeleted: false, openedAt: Date.now() }
    const entry = { id, name: campaign.name, ...marks, storedRevision: 0, backedUpRevision: 0 }
    const held = { entry, campaign, revision: 1, snapshots: [] }
    this.shelf.set(id, entry)
    this.held.set(id, held)
    this.schedule.owe(id, BACKUP_DELAYS.soon)
    return this.save(id, wholeOf(held))
  }

  commit(id: string, changes: Changes, snapshotBefore?: string): Promise<void> {
    const held = this.held.get(id)
    if (!held) throw new Refusal('That campaign is not open.')
    if (snapshotBefore && held.snapshots.length < KEPT_FROM_BEFORE_LOSSES) {
      held.snapshots.push(backupOf(held.campaign, held.revision, snapshotBefore))
    }
    applyChanges(held.campaign, changes)
    held.entry.name = held.campaign.name
    this.schedule.owe(id, snapshotBefore ? 0 : BACKUP_DELAYS.afterEdit)
    return this.save(id, { kind: 'edit', id, revision: ++held.revision, changes })
  }

  /** They are written ahead of any edit that names them. */
  keepImages(images: Image[]): void {
    if (images.length === 0) return
    for (const image of images) this.unsavedImages.set(image.hash, image)
    void this.queue.add({ kind: 'images', images }).then(() => {
      for (const { hash } of images) this.unsavedImages.delete(hash)
    })
  }

  image = async (hash: string): Promise<Image | undefined> => {
    if (this.unsavedImages.has(hash)) return this.unsavedImages.get(hash)
    const stored = await this.store.call((database) => database.image(hash)).catch(() => undefined)
    return stored && hashOf(stored.bytes) === hash ? stored : this.folder.image(hash)
  }

  async withImages(campaign: Campaign): Promise<CampaignFile> {
    const images = await Promise.all(imagesIn(campaign).map(this.image))
    return { campaign, images: images.filter((image) => image !== undefined) }
  }

  backUpNow = (): Promise<void> => this.schedule.settle()

  /** Writes all that it can. Gives the reason if some edit is then neither in the store nor in a backup. */
  async settle(): Promise<string | undefined> {
    await Promise.all([this.storeHadItsTurn(), this.schedule.settle()])
    return this.queue.isEmpty ? undefined : this.schedule.trouble && (this.queue.trouble ?? this.schedule.trouble)
  }

  /** A store that has hung must hold up neither the backups nor quitting. */
  private storeHadItsTurn(): Promise<void> {
    return Promise.race([this.queue.attempted(), pause(STORE_PATIENCE_MILLISECONDS, undefined, { ref: false })])
  }

  private async takeStock(): Promise<void> {
    try {
      this.shelf = await survey(this.store, this.folder)
    } catch (thrown) {
      this.surveyed = undefined
      throw thrown
    }
    for (const { id, storedRevision, backedUpRevision } of this.shelf.values()) {
      // One that cannot be brought back stays on the shelf, and says why when it is opened.
      if (storedRevision < backedUpRevision) await this.hold(id).catch(() => undefined)
      if (storedRevision > backedUpRevision) this.schedule.owe(id, BACKUP_DELAYS.soon)
    }
  }

  private async hold(id: string): Promise<Held> {
    const entry = this.shelf.get(id)
    if (!entry) throw new Refusal('There is no such campaign.')
    if (this.held.has(id)) return this.held.get(id)!
    const { campaign, revision, recovered } = await bestCopy(entry, this.store, this.folder)
    // Another request may have read it meanwhile, and edited it since.
    if (this.held.has(id)) return this.held.get(id)!

    const held = { entry, campaign, revision, snapshots: [] }
    this.held.set(id, held)
    entry.name = campaign.name
    if (recovered) {
      const { images, ...recovery } = recovered
      this.keepImages(images)
      void this.queue.add(wholeOf(held))
      if (!entry.isDeleted) this.recoveries.push(recovery)
      this.onStatus()
    }
    return held
  }

  private mark({ entry }: Held, marks: Partial<Marks>): void {
    Object.assign(entry, marks)
    void this.queue.add({ kind: 'marks', id: entry.id, marks })
  }

  private async save(id: string, write: Write): Promise<void> {
    await this.queue.add(write)
    if (this.trust.isWhole) return
    this.schedule.owe(id, BACKUP_DELAYS.inPlaceOfStore)
    await this.schedule.nextRound()
  }

  private async write(writes: Write[]): Promise<void> {
    const lost = await this.store.call((database) => database.write(writes))
    if (lost.length === 0) return
    await this.store.call((database) => database.write(lost.map((id) => wholeOf(this.held.get(id)!))))
  }

  private async backUp(id: string): Promise<void> {
    // One that cannot be read has nothing to back up.
    const held = await this.hold(id).catch(() => undefined)
    if (!held) return
    const { entry, snapshots, campaign, revision } = held
    const backups = [...snapshots, ...(revision === entry.backedUpRevision ? [] : [backupOf(campaign, revision)])]
    // A backup that got ahead of a healthy store would make a kill look like damage.
    await this.storeHadItsTurn()
    for (const backup of backups) {
      await this.folder.write(id, backup, this.image)
      if (backup === snapshots[0]) snapshots.shift()
    }
    entry.backedUpRevision = revision
    await this.folder.markDeleted(id, entry.isDeleted)
  }
}

function wholeOf({ entry: { id, isDeleted, openedAt }, campaign, revision }: Held): Write {
  const row = { id, version: VERSION, revision, head: headOf(campaign), isDeleted, openedAt }
  return { kind: 'whole', row, changes: everyRowOf(campaign) }
}
