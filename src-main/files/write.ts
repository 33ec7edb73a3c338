import { existsSync } from 'node:fs'
import { Readable } from 'node:stream'
import { writeFile } from 'atomically'
import { Refusal } from '#engine/base/refusal'
import { writeBundle } from '#engine/campaign/file/campaign-file'
import type { Image } from './images'
import type { CampaignFile } from './read'
import { withFile } from './system-errors'

/** Text may come in pieces. */
export type Contents = string | Uint8Array | Iterable<string>

/** The file is either whole or as it was. Missing folders are made. */
export const writeWhole = (path: string, data: Contents): Promise<void> =>
  // Given anything but a stream, the library takes the short write of a filling disk for a whole one.
  withFile('write', path, () =>
    writeFile(path, Readable.from(data instanceof Uint8Array ? [data] : data, { objectMode: false }), {
      timeout: 1000,
    }),
  )

/** The same, but never over a file that is there. */
export async function writeNew(path: string, data: Contents): Promise<void> {
  if (existsSync(path)) throw new Refusal(`${path} already exists. Name another file.`)
  await writeWhole(path, data)
}

/** The text of a campaign file, with its images in it. */
export const campaignText = ({ campaign, images }: CampaignFile): Iterable<string> =>
  writeBundle(campaign, inBase64(images))

function* inBase64(images: Image[]): Generator<[string, string]> {
  for (const { hash, bytes } of images) yield [hash, Buffer.from(bytes).toString('base64')]
}
