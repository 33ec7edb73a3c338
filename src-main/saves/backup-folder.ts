// The backups on disk: a folder for each campaign, holding its snapshots as campaign files and, once each, its images.
import { existsSync } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Snapshot } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import { imagesIn, NewerVersion, writeCampaign } from '#engine/campaign/file/campaign-file'
import { imageIn, IMAGES_FOLDER, type Image } from '../files/images'
import { readCampaignFile, type CampaignFile } from '../files/read'
import { withFile } from '../files/system-errors'
import { writeWhole } from '../files/write'
import { expired } from './retention'
import { fileNameOf, snapshotNamed } from './snapshot-names'

const DELETED_MARK = 'deleted'
const CAMPAIGN_ID = /^[0-9a-f-]{36}$/
/** What an atomic write leaves behind when it is killed. */
const UNFINISHED = /\.leywright\.tmp-\w+$/

/** A campaign as it stood at one moment. */
export interface Backup extends Omit<Snapshot, 'file'> {
  text: string
  hashes: string[]
}

export const backupOf = (campaign: Campaign, revision: number, before?: string): Backup => ({
  takenAt: Date.now(),
  revision,
  name: campaign.name,
  before,
  text: writeCampaign(campaign),
  hashes: imagesIn(campaign),
})

/** A folder that cannot be read holds nothing to list; writing to it is what raises the warning. */
const filesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => [])

export class BackupFolder {
  constructor(readonly root: string) {}

  pathTo = (id: string, ...rest: string[]): string => join(this.root, id, ...rest)
  isDeleted = (id: string): boolean => existsSync(this.pathTo(id, DELETED_MARK))

  async campaignIds(): Promise<string[]> {
    return (await filesIn(this.root)).filter((name) => CAMPAIGN_ID.test(name))
  }

  /** The newest first. */
  async snapshotsOf(id: string): Promise<Snapshot[]> {
    const snapshots = (await filesIn(this.pathTo(id))).flatMap((file) => snapshotNamed(file) ?? [])
    return snapshots.sort((a, b) => b.revision - a.revision || b.takenAt - a.takenAt)
  }

  read = (id: string, { file }: Snapshot): Promise<CampaignFile> => readCampaignFile(this.pathTo(id, file))

  /** Passes over a damaged snapshot, but never one from a newer release: to go back past it would lose work. */
  async newestReadable(id: string, above = -1): Promise<(CampaignFile & { snapshot: Snapshot }) | undefined> {
    for (const snapshot of await this.snapshotsOf(id)) {
      if (snapshot.revision <= above) break
      try {
        return { ...(await this.read(id, snapshot)), snapshot }
      } catch (thrown) {
        if (thrown instanceof NewerVersion) throw thrown
      }
    }
    return undefined
  }

  async image(hash: string): Promise<Image | undefined> {
    for (const id of await this.campaignIds()) {
      const image = await imageIn(this.pathTo(id), hash)
      if (image) return image
    }
    return undefined
  }

  /** Images first and old snapshots last, so that whenever it is stopped, every snapshot in the folder is complete. */
  async write(id: string, backup: Backup, imageAt: (hash: string) => Promise<Image | undefined>): Promise<void> {
    for (const hash of backup.hashes) {
      const path = this.pathTo(id, IMAGES_FOLDER, hash)
      const image = existsSync(path) ? undefined : await imageAt(hash)
      if (image) await writeWhole(path, image.bytes)
    }
    await writeWhole(this.pathTo(id, fileNameOf(backup)), backup.text)

    const unfinished = (await filesIn(this.pathTo(id))).filter((file) => UNFINISHED.test(file))
    const old = expired(await this.snapshotsOf(id)).map(({ file }) => file)
    for (const file of [...unfinished, ...old]) await this.remove(id, file)
  }

  markDeleted(id: string, isDeleted: boolean): Promise<void> {
    return isDeleted ? writeWhole(this.pathTo(id, DELETED_MARK), '') : this.remove(id, DELETED_MARK)
  }

  private remove(id: string, file: string): Promise<void> {
    return withFile('remove', this.pathTo(id, file), () => rm(this.pathTo(id, file), { force: true }))
  }
}
