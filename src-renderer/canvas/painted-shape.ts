import type { Layer } from 'konva/lib/Layer'
import { Shape } from 'konva/lib/Shape'
import { watchEffect } from 'vue'
import type { Brush } from './brush'
import { CanvasBrush } from './canvas-brush'
import { useInk } from './ink'

/**
 * Adds a shape that paints a picture, and paints it again whenever the picture or the theme changes. The picture is the
 * shape's `picture` attribute, so Konva schedules the redraw.
 */
export function addPaintedShape<Picture>(
  layer: Layer,
  name: string,
  picture: () => Picture | undefined,
  paint: (brush: Brush, picture: Picture) => void,
): void {
  const ink = useInk()
  const shape: Shape = new Shape({
    name,
    sceneFunc({ _context: context }) {
      const current = shape.getAttr('picture') as Picture | undefined
      if (current) paint(new CanvasBrush(context, ink.value, shape.getAbsoluteScale().x), current)
    },
  })
  layer.add(shape)
  watchEffect(() => shape.setAttrs({ picture: picture(), ink: ink.value }))
}
