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
  let last: { toPicture: DOMMatrix; width: number; height: number } | undefined
  // A canvas that is touched at all is sent to the screen again whole, so one that is blank is not even cleared.
  let isBlank = true
  layer.clearBeforeDraw(false)

  function repaint() {
    last = undefined
    layer.batchDraw()
  }
  const rest = useTimeoutFn(repaint, REST_MILLISECONDS, { immediate: false })

  const shape: Shape = new Shape({
    name,
    sceneFunc({ _context: context }) {
      const current = shape.getAttr('picture') as Picture | undefined
      const { width, height, style } = context.canvas
      if (last?.width === width && last.height === height) {
        const { a: zoom, e: x, f: y } = context.getTransform().multiply(last.toPicture)
        const ratio = layer.getCanvas().getPixelRatio()
        Object.assign(style, {
          transformOrigin: '0 0',
          transform: `translate(${x / ratio}px, ${y / ratio}px) scale(${zoom})`,
        })
        return rest.start()
      }

      style.transform = ''
      if (!isBlank) clear(context)
      const brush = new CanvasBrush(context, ink.value, shape.getAbsoluteScale().x)
      if (current && width * height > 0) paint(brush, current)
      isBlank = brush.marks === 0
      // Nor need it be blended with the others each time that they move.
      style.visibility = isBlank ? 'hidden' : ''
      last = brush.marks > QUICK_MARKS ? { toPicture: context.getTransform().inverse(), width, height } : undefined
    },
  })
  layer.add(shape)

  watchEffect(() => {
    const [next, { value: nextInk }] = [picture(), ink]
    if (next !== shape.getAttr('picture') || nextInk !== shape.getAttr('ink')) last = undefined
    shape.setAttrs({ picture: next, ink: nextInk })
  })
}

function clear(context: CanvasRenderingContext2D): void {
  context.save()
  context.resetTransform()
  context.clearRect(0, 0, context.canvas.width, context.canvas.height)
  context.restore()
}
