import { computedAsync } from '@vueuse/core'
import type { Ref } from 'vue'
import { IMAGES_PATH, ORIGIN } from '#contract'

/** Undefined if the store does not have it, as when a hand-written file names an image that it lacks. */
export async function storedImage(hash: string | undefined): Promise<HTMLImageElement | undefined> {
  if (hash === undefined) return undefined
  const image = Object.assign(new Image(), { src: ORIGIN + IMAGES_PATH + hash })
  return image.decode().then(
    () => image,
    () => undefined,
  )
}

export const useStoredImage = (hash: Readonly<Ref<string | undefined>>) =>
  computedAsync(() => storedImage(hash.value), undefined)
