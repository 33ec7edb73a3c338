import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { LARGEST_MEGABYTES, writeCampaign } from '#engine/campaign/file/campaign-file'
import { Refusal } from '#engine/explain/refusal'
import type { CampaignFile } from './read'
import { withFile } from './system-errors'

/** The file is either whole or as it was. Missing folders are made. */
export const writeWhole = (path: string, data: string | Uint8Array): Promise<void> =>
  // Given anything but a stream, the library takes the short write of a filling disk for a whole one.
  withFile('write', path, () => writeFile(path, Readable.from([data]), { timeout: 1000 }))

/** The text of a campaign file, with its images in it. */
export function campaignText({ campaign, images }: CampaignFile): string {
  const encodedSize = images.reduce((sum, { bytes }) => sum + (bytes.length * 4) / 3, 0)
  if (encodedSize > LARGEST_MEGABYTES * 0.9e6) {
    throw new Refusal(`The images are too large for one file, whose limit is ${LARGEST_MEGABYTES} MB.`)
  }
  return writeCampaign(
    campaign,
    Object.fromEntries(images.map(({ hash, bytes }) => [hash, Buffer.from(bytes).toString('base64')])),
  )
}
