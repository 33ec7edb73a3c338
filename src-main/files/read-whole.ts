import { readFile, stat } from 'node:fs/promises'
import { Refusal } from '#engine/base/refusal'

/** A device or a pipe is refused, since it has no size and may have no end. */
export async function sizeOf(path: string): Promise<number> {
  const found = await stat(path)
  if (!found.isFile() && !found.isDirectory()) throw new Refusal('it is not an ordinary file.')
  return found.size
}

/** Reads a file once its size has passed. */
export async function readWhole(path: string, checkSize: (bytes: number) => void): Promise<Uint8Array> {
  checkSize(await sizeOf(path))
  return readFile(path)
}
