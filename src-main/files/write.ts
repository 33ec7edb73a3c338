import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { sumBy } from '#engine/arithmetic'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { LIMITS } from '#engine/campaign/records/fields'
import { Refusal } from '#engine/explain/refusal'
import type { CampaignFile } from './read'
import { withFile } from './system-errors'

/** The file is either whole or as it was. Missing folders are made. */
export const writeWhole = (path: string, data: string | Uint8Array): Promise<void> =>
  // Given anything but a stream, the library takes the short write of a filling disk for a whole one.
  withFile('write', path, () => writeFile(path, Readable.from([data]), { timeout: 1000 }))

/** More than the quotes and white space around one image. */
const ENTRY_BYTES = 20

/** The text of a campaign file, with its images in it. One too large to be read again is refused. */
export function campaignText({ campaign, images }: CampaignFile): string {
  const encodedBytes = sumBy(images, ({ hash, bytes }) => 4 * Math.ceil(bytes.length / 3) + hash.length + ENTRY_BYTES)
  if (Buffer.byteLength(writeCampaign(campaign)) + encodedBytes > LIMITS.fileMegabytes * 1e6) {
    throw new Refusal(`The images are too large for one file, whose limit is ${LIMITS.fileMegabytes} MB.`)
  }
  return writeCampaign(
    campaign,
    Object.fromEntries(images.map(({ hash, bytes }) => [hash, Buffer.from(bytes).toString('base64')])),
  )
}
