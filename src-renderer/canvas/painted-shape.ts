import { useTimeoutFn } from '@vueuse/core'
import type { Layer } from 'konva/lib/Layer'
import { Shape } from 'konva/lib/Shape'
import { watchEffect } from 'vue'
import type { Brush } from './brush'
import { CanvasBrush } from './canvas-brush'
import { useInk } from './ink'

/** More marks than this cannot be painted within a frame. */
const QUICK_MARKS = 1200
const REST_MILLISECONDS = 150

/**
 * Adds a shape that paints a picture, and paints it again whenever the picture or the theme changes. The picture is the
 * shape's `picture` attribute, so Konva schedules the redraw.
 *
 * While only the view moves, a slow picture is not painted again: its last painting is moved instead, until the view rests.
 */
export function addPaintedShape<Picture>(
  layer: Layer,
  name: string,
  picture: () => Picture | undefined,
  paint: (brush: Brush, picture: Picture) => void,
): void {
  const ink = useInk()
  let last: { canvas: OffscreenCanvas; toPicture: DOMMatrix } | undefined

  function repaint() {
    last = undefined
    layer.batchDraw()
  }
  const rest = useTimeoutFn(repaint, REST_MILLISECONDS, { immediate: false })

  const shape: Shape = new Shape({
    name,
    sceneFunc({ _context: context }) {
      const current = shape.getAttr('picture') as Picture | undefined
      if (last) {
        context.setTransform(context.getTransform().multiply(last.toPicture))
        context.drawImage(last.canvas, 0, 0)
        return rest.start()
      }
      if (!current || context.canvas.width * context.canvas.height === 0) return
      const brush = new CanvasBrush(context, ink.value, shape.getAbsoluteScale().x)
      paint(brush, current)
      if (brush.marks <= QUICK_MARKS) return
      last = {
        canvas: new OffscreenCanvas(context.canvas.width, context.canvas.height),
        toPicture: context.getTransform().inverse(),
      }
      last.canvas.getContext('2d')!.drawImage(context.canvas, 0, 0)
    },
  })
  layer.add(shape)

  watchEffect(() => {
    const [next, { value: nextInk }] = [picture(), ink]
    if (next !== shape.getAttr('picture') || nextInk !== shape.getAttr('ink')) last = undefined
    shape.setAttrs({ picture: next, ink: nextInk })
  })
}
