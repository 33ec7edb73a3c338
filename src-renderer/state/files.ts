// Files that the GM drops or chooses, which the main process reads.
import { LIMITS } from '#engine/base/fields'
import { Refusal } from '#engine/base/refusal'
import { checkFileSize } from '#engine/campaign/file/campaign-file'
import { ask } from '../ui/bridge'
import type { Bound } from '../ui/fields/binding'

/** Enough for a map of 60 by 60 squares at 100 pixels each. More would make every frame slow. */
const MOST_PIXELS = 36_000_000
const LONGEST_SIDE = 16_000

/** One that could never be used is refused before it fills the window's memory. */
export function bytesIn(file: File): Promise<Uint8Array> {
  checkFileSize(file.size, `${file.name}: `)
  return file.bytes()
}

export async function chooseFile(kind: 'image' | 'map'): Promise<File | undefined> {
  const chosen = await ask('chooseFile', kind)
  return chosen && new File([chosen.bytes], chosen.name)
}

/** A JPEG, which a PDF can hold as it is. What was clear becomes white. */
async function scaled(image: ImageBitmap, scale: number): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high', fillStyle: 'white' })
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.drawImage(image, 0, 0, canvas.width, canvas.height)
  return (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 })).bytes()
}

/** Stores it and gives its hash. A huge one is scaled down first. */
export async function keepImage(file: File): Promise<string> {
  const bytes = await bytesIn(file)
  const image = await createImageBitmap(file).catch(() => {
    throw new Refusal(`${file.name} is not a PNG, JPEG or WebP that can be opened.`)
  })
  const { width, height } = image
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height))
  const isHuge = scale < 1 || bytes.length > LIMITS.imageMegabytes * 1e6
  const kept = isHuge ? await scaled(image, scale) : bytes
  image.close()
  return ask('keepImage', kept, file.name)
}

export async function chooseImage(hash: Bound<string | undefined>): Promise<void> {
  const file = await chooseFile('image')
  if (file) hash.set(await keepImage(file))
}
