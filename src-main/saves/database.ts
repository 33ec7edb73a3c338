// The Dexie store. It runs in the hidden view, since only a renderer has IndexedDB.
import { Dexie, type Table } from 'dexie'
import type { CampaignEntry } from '#contract'
import type { Head } from '#engine/campaign/campaign'
import type { Changes } from '#engine/campaign/rows'
import type { Image } from '../files/images'

interface CampaignRow {
  id: string
  /** The file format version that its records are in. */
  version: number
  head: Head
  openedAt: number
  isDeleted: boolean
}

export interface Commit {
  id: string
  version: number
  changes: Changes
}

const dexie = new Dexie('leywright', { chromeTransactionDurability: 'strict', cache: 'disabled' })
dexie.version(1).stores({ campaigns: 'id', orders: '[campaign+list]', records: '[campaign+list+id]', images: 'hash' })

const campaigns: Table<CampaignRow, string> = dexie.table('campaigns')
const orders: Table<Changes['orders'][number] & { campaign: string }> = dexie.table('orders')
const records: Table<Changes['rows'][number] & { campaign: string }> = dexie.table('records')
const images: Table<Image, string> = dexie.table('images')

async function apply({ id: campaign, version, changes: { head, ...changes } }: Commit): Promise<void> {
  if (head) {
    const known = await campaigns.get(campaign)
    await campaigns.put({ id: campaign, openedAt: Date.now(), isDeleted: false, ...known, version, head })
  }
  await orders.bulkPut(changes.orders.map((order) => ({ campaign, ...order })))
  await records.bulkPut(changes.rows.filter(({ record }) => record).map((row) => ({ campaign, ...row })))
  await records.bulkDelete(changes.rows.filter(({ record }) => !record).map(({ list, id }) => [campaign, list, id]))
}

export const database = {
  async list(): Promise<CampaignEntry[]> {
    const rows = await campaigns.toArray()
    return rows
      .sort((a, b) => b.openedAt - a.openedAt)
      .map(({ id, head, isDeleted }) => ({ id, name: head.name, isDeleted }))
  },

  async open(id: string): Promise<Commit | undefined> {
    const ofCampaign = <Row>(table: Table<Row>) => table.where('campaign').equals(id).toArray()
    const [row, itsOrders, rows] = await Promise.all([campaigns.get(id), ofCampaign(orders), ofCampaign(records)])
    // On a full disk the campaign must still open, even though this cannot be noted.
    await campaigns.update(id, { openedAt: Date.now() }).catch(() => undefined)
    return row && { id, version: row.version, changes: { head: row.head, orders: itsOrders, rows } }
  },

  /** All of them, or none. */
  async commit(commits: Commit[]): Promise<void> {
    await dexie.transaction('rw', [campaigns, orders, records], async () => {
      for (const commit of commits) await apply(commit)
    })
  },

  async putImages(all: Image[]): Promise<void> {
    await images.bulkPut(all)
  },

  async image(hash: string): Promise<Image | undefined> {
    return images.get(hash)
  },

  async markDeleted(id: string, isDeleted: boolean): Promise<void> {
    await campaigns.update(id, { isDeleted })
  },
}

export type Database = typeof database
