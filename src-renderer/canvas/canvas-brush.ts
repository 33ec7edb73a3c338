import { Brush, USUAL, type Lettering, type Stroke } from './brush'
import type { Spot } from './drag'
import type { Ink } from './ink'
import type { Bounds } from './viewport'

const SOLID: number[] = []

/** Paints straight onto a canvas. Many tokens go into one Konva shape this way, since a node for each is too slow. */
export class CanvasBrush extends Brush {
  constructor(context: CanvasRenderingContext2D, ink: Ink, scale: number) {
    super(context, ink, scale)
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' })
  }

  circle(centre: Spot, radius: number, style: Stroke): void {
    this.arc(centre, radius, 0, 2 * Math.PI, style)
  }

  arc({ x, y }: Spot, radius: number, from: number, to: number, style: Stroke): void {
    this.context.beginPath()
    this.context.arc(x, y, radius, from, to)
    this.finish(style)
  }

  box({ x, y }: Spot, halfWidth: number, halfHeight: number, corner: number, style: Stroke): void {
    this.context.beginPath()
    this.context.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, corner)
    this.finish(style)
  }

  line(points: readonly Spot[], style: Stroke): void {
    this.context.beginPath()
    for (const { x, y } of points) this.context.lineTo(x, y)
    if (style.fill) this.context.closePath()
    this.finish(style)
  }

  path(data: string, { x, y }: Spot, size: number, style: Stroke): void {
    const { context } = this
    context.save()
    context.transform(size, 0, 0, size, x, y)
    this.finish(style, new Path2D(data))
    context.restore()
  }

  text(words: string, { x, y }: Spot, lettering: Lettering): void {
    const { context } = this
    this.useFont(lettering)
    if (lettering.hasHalo) {
      context.strokeStyle = this.ink.ground
      context.lineWidth = USUAL.haloWidth * ((lettering.size ?? USUAL.letterSize) / USUAL.letterSize)
      context.setLineDash(SOLID)
      context.strokeText(words, x, y)
    }
    context.fillStyle = lettering.color
    context.fillText(words, x, y)
  }

  image(image: HTMLImageElement, { left, top, right, bottom }: Bounds): void {
    this.context.drawImage(image, left, top, right - left, bottom - top)
  }

  faded(opacity: number, paint: () => void): void {
    const before = this.context.globalAlpha
    this.context.globalAlpha *= opacity
    paint()
    this.context.globalAlpha = before
  }

  /** Fills and strokes the path given or, without one, the one just traced. */
  private finish({ fill, stroke, width = USUAL.strokeWidth, dash = SOLID }: Stroke, path?: Path2D): void {
    const { context } = this
    if (fill) {
      context.fillStyle = fill
      if (path) context.fill(path)
      else context.fill()
    }
    if (!stroke) return
    context.strokeStyle = stroke
    context.lineWidth = width
    context.lineCap = dash === SOLID ? 'round' : 'butt'
    context.setLineDash(dash)
    if (path) context.stroke(path)
    else context.stroke()
  }
}
