import type { Ref } from 'vue'
import { IMAGE_EXTENSIONS } from '#engine/campaign/images'
import { Refusal } from '#engine/base/refusal'
import type { Canvas } from '../../../canvas/canvas'
import type { CirclePicture } from '../../../pictures/circle/picture'
import { tokenAt } from '../../../pictures/circle/targets'
import { setPortrait } from '../../../state/portraits'
import { offerFileDrop } from '../../../ui/file-drops'

export function usePortraitDrops(canvas: Canvas, picture: Readonly<Ref<CirclePicture>>): void {
  offerFileDrop({
    hint: 'an image on a token to use it as a portrait',
    extensions: IMAGE_EXTENSIONS,
    take(file, at) {
      const spot = canvas.spotAt(at)
      const token = spot && tokenAt(picture.value, spot)
      if (!token) throw new Refusal('To use an image as a portrait, drop it on a token.')
      return setPortrait(token.source, file)
    },
  })
}
