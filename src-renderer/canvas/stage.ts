import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import Konva from 'konva/lib/Core'
import type { Layer } from 'konva/lib/Layer'
import { onMounted, onUnmounted, watchEffect, type Ref } from 'vue'

/** A layer that is only drawn. Each canvas finds what is under the pointer from its own geometry, which is far quicker. */
export const drawnLayer = (): Layer => new Konva.Layer({ listening: false })

/** A Konva stage that fills the host for as long as the component lives. Gives the host's size. */
export function useStage(host: Readonly<Ref<HTMLElement | null>>, layers: Layer[]) {
  const container = document.createElement('div')
  Object.assign(container.style, { position: 'absolute', inset: '0' })
  const stage = new Konva.Stage({ container, listening: false })
  for (const layer of layers) stage.add(layer)

  const { width, height } = useElementSize(host)
  watchEffect(() => stage.size({ width: width.value, height: height.value }))
  // Konva reads the ratio once, as it loads, but it changes with the window's zoom and from one monitor to the next.
  const { pixelRatio } = useDevicePixelRatio()
  watchEffect(() => {
    for (const layer of layers) layer.batchDraw().getCanvas().setPixelRatio(pixelRatio.value)
  })
  onMounted(() => host.value!.prepend(container))
  onUnmounted(() => stage.destroy())
  return { stage, width, height }
}
