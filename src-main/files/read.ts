import { readFile, stat } from 'node:fs/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import type { Campaign } from '#engine/campaign/campaign'
import { readCampaign } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import { withFile } from './system-errors'

const LARGEST_MEGABYTES = 100

export const readCampaignFile = (path: string): Promise<Campaign> =>
  withFile('read', path, async () => {
    const { size } = await stat(path)
    if (size > LARGEST_MEGABYTES * 1e6) throw new Refusal(`too large: the limit is ${LARGEST_MEGABYTES} MB.`)
    const bytes = await readFile(path)
    return readCampaign(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes))
  })
