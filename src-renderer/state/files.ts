// Files that the GM drops or chooses, which the main process reads.
import { checkFileSize } from '#engine/campaign/file/campaign-file'
import { ask } from '../ui/bridge'
import type { Bound } from '../ui/fields/binding'

/** One that could never be used is refused before it fills the window's memory. */
function bytesIn(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, `${file.name}: `)
  return file.bytes()
}

export async function dropImage(file: File, hash: Bound<string | undefined>): Promise<void> {
  hash.set(await ask('keepImage', await bytesIn(file), file.name))
}

export async function chooseImage(hash: Bound<string | undefined>): Promise<void> {
  const chosen = await ask('chooseImage')
  if (chosen) hash.set(chosen)
}
