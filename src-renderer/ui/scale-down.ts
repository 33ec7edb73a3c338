import { LIMITS } from '#engine/base/fields'

/** Enough for a map of 60 by 60 squares at 100 pixels each. More would make every frame slow. */
const MOST_PIXELS = 36_000_000
const LONGEST_SIDE = 16_000

/** The picture as it is or, if it is huge, as a smaller JPEG, which a PDF can hold. What was clear then becomes white. */
export async function scaledDown(picture: Blob): Promise<Uint8Array> {
  const image = await createImageBitmap(picture)
  try {
    const { width, height } = image
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height))
    if (scale === 1 && picture.size <= LIMITS.imageMegabytes * 1e6) return await picture.bytes()

    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale))
    const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high', fillStyle: 'white' })
    context.fillRect(0, 0, canvas.width, canvas.height)
    context.drawImage(image, 0, 0, canvas.width, canvas.height)
    return await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 })).bytes()
  } finally {
    image.close()
  }
}
