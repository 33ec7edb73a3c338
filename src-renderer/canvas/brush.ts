import type { Spot } from './drag'
import type { Ink } from './ink'

export interface Stroke {
  fill?: string
  stroke?: string
  width?: number
  dash?: number[]
}

export interface Lettering {
  color: string
  size?: number
  isBold?: boolean
  isDisplay?: boolean
  /** Clears the lines from behind the letters. */
  hasHalo?: boolean
}

const SOLID: number[] = []

/** The few marks that the canvases are made of. Many tokens go into one Konva shape, since a node for each is too slow. */
export class Brush {
  private font = ''

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly ink: Ink,
    /** Screen pixels to one unit of the scene. */
    readonly scale: number,
  ) {
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.lineJoin = 'round'
  }

  /** Fills and strokes whatever `trace` outlines. */
  shape({ fill, stroke, width = 1.5, dash = SOLID }: Stroke, trace: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this
    context.beginPath()
    trace(context)
    if (fill) {
      context.fillStyle = fill
      context.fill()
    }
    if (stroke) {
      context.strokeStyle = stroke
      context.lineWidth = width
      context.setLineDash(dash)
      context.stroke()
    }
  }

  circle({ x, y }: Spot, radius: number, style: Stroke): void {
    this.shape(style, (context) => context.arc(x, y, radius, 0, 2 * Math.PI))
  }

  box({ x, y }: Spot, halfWidth: number, halfHeight: number, corner: number, style: Stroke): void {
    this.shape(style, (context) =>
      context.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, corner),
    )
  }

  line(points: readonly Spot[], style: Stroke): void {
    this.shape(style, (context) => {
      for (const { x, y } of points) context.lineTo(x, y)
      if (style.fill) context.closePath()
    })
  }

  text(words: string, { x, y }: Spot, lettering: Lettering): void {
    const { context } = this
    this.useFont(lettering)
    if (lettering.hasHalo) {
      context.strokeStyle = this.ink.ground
      context.lineWidth = 5
      context.setLineDash(SOLID)
      context.strokeText(words, x, y)
    }
    context.fillStyle = lettering.color
    context.fillText(words, x, y)
  }

  /** Words in a rounded box. */
  pill(words: string, at: Spot, lettering: Lettering, style: Stroke): void {
    const halfHeight = (lettering.size ?? 12) * 0.78
    this.box(at, this.widthOf(words, lettering) / 2 + 6, halfHeight, halfHeight, { width: 1, ...style })
    this.text(words, { x: at.x, y: at.y + 0.5 }, lettering)
  }

  widthOf(words: string, lettering: Lettering): number {
    this.useFont(lettering)
    return this.context.measureText(words).width
  }

  /** The words, cut with an ellipsis if they are wider than this. */
  shortened(words: string, width: number, lettering: Lettering): string {
    const share = width / this.widthOf(words, lettering)
    const letters = [...words]
    return share >= 1
      ? words
      : `${letters
          .slice(0, Math.floor(letters.length * share) - 1)
          .join('')
          .trimEnd()}…`
  }

  private useFont({ size = 12, isBold, isDisplay }: Lettering): void {
    const font = `${isBold ? 600 : 400} ${size}px ${isDisplay ? this.ink.display : this.ink.plain}`
    if (font !== this.font) this.context.font = this.font = font
  }
}
