import { dirname } from 'node:path'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import type { Campaign } from '#engine/campaign/campaign'
import { checkFileSize, imagesIn, readBundle } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import { imageIn, imageOf, type Image } from './images'
import { readWhole } from './read-whole'
import { withFile } from './system-errors'

export interface CampaignFile {
  campaign: Campaign
  images: Image[]
}

/** An image that the file names and does not hold is looked for beside it, which is where a backup keeps them. */
export const readCampaignFile = (path: string): Promise<CampaignFile> =>
  withFile('read', path, async () => {
    const { campaign, images } = campaignIn(await readWhole(path, checkFileSize))
    const absent = imagesIn(campaign).filter((hash) => !images.some((image) => image.hash === hash))
    for (const hash of absent) {
      const image = await imageIn(dirname(path), hash)
      if (image) images.push(image)
    }
    return { campaign, images }
  })

export const textOf = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)

export function campaignIn(bytes: Uint8Array): CampaignFile {
  checkFileSize(bytes.length)
  const { campaign, images } = readBundle(textOf(bytes))
  return { campaign, images: Object.entries(images).map(([hash, base64]) => embedded(hash, base64)) }
}

function embedded(hash: string, base64: string): Image {
  const image = imageOf(Buffer.from(base64, 'base64'))
  if (image.hash !== hash) throw new Refusal(`images.${hash} is damaged: its contents do not have that hash.`)
  return image
}
