import { readFile, stat } from 'node:fs/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import type { Campaign } from '#engine/campaign/campaign'
import { readBundle } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import { imageOf, type Image } from './images'
import { withFile } from './system-errors'

export const LARGEST_MEGABYTES = 300

export interface CampaignFile {
  campaign: Campaign
  images: Image[]
}

export const readCampaignFile = (path: string): Promise<CampaignFile> =>
  withFile('read', path, async () => {
    const { size } = await stat(path)
    if (size > LARGEST_MEGABYTES * 1e6) throw new Refusal(`too large: the limit is ${LARGEST_MEGABYTES} MB.`)
    const bytes = await readFile(path)
    const { campaign, images } = readBundle(
      new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
    )
    return { campaign, images: Object.entries(images).map(([hash, base64]) => embedded(hash, base64)) }
  })

function embedded(hash: string, base64: string): Image {
  const image = imageOf(Buffer.from(base64, 'base64'))
  if (image.hash !== hash) throw new Refusal(`images.${hash} is damaged: its contents do not have that hash.`)
  return image
}
