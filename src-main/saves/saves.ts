import type { CampaignEntry } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import { checkCampaign, FORMAT, imagesIn, VERSION } from '#engine/campaign/file/campaign-file'
import { listsFrom, type Changes } from '#engine/campaign/rows'
import { Refusal } from '#engine/explain/refusal'
import type { Image } from '../files/images'
import type { CampaignFile } from '../files/read'
import { CommitQueue } from './commit-queue'
import type { Commit } from './database'
import { StoreView } from './store-view'

/** The saved campaigns. Each read waits for the commits before it. */
export class Saves {
  readonly queue: CommitQueue<Commit>
  private readonly store = new StoreView()

  constructor(onTrouble: (trouble: string | undefined) => void) {
    this.queue = new CommitQueue((commits) => this.store.call((database) => database.commit(commits)), onTrouble)
  }

  async list(): Promise<CampaignEntry[]> {
    await this.queue.flushed()
    return this.store.call((database) => database.list())
  }

  async open(id: string): Promise<Campaign> {
    await this.queue.flushed()
    const stored = await this.store.call((database) => database.open(id))
    if (!stored) throw new Refusal('That campaign is no longer in the store.')
    const { version, changes } = stored
    return checkCampaign({ format: FORMAT, version, ...changes.head, ...listsFrom(changes) })
  }

  commit(id: string, changes: Changes): Promise<void> {
    return this.queue.add({ id, version: VERSION, changes })
  }

  keepImages(images: Image[]): Promise<void> {
    return this.store.call((database) => database.putImages(images))
  }

  image(hash: string): Promise<Image | undefined> {
    return this.store.call((database) => database.image(hash))
  }

  async withImages(campaign: Campaign): Promise<CampaignFile> {
    const images = await Promise.all(imagesIn(campaign).map((hash) => this.image(hash)))
    return { campaign, images: images.filter((image) => image !== undefined) }
  }

  async markDeleted(id: string, isDeleted: boolean): Promise<void> {
    await this.queue.flushed()
    await this.store.call((database) => database.markDeleted(id, isDeleted))
  }
}
