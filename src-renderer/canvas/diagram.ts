// A painted picture away from the screen: on a sheet, or in a file.
import type { Brush } from './brush'
import { CanvasBrush } from './canvas-brush'
import { PAPER_INK, type Ink } from './ink'
import { SvgBrush, svgElement } from './svg-brush'
import { withFonts, withImages } from './svg-embedding'
import type { Bounds } from './geometry'

export interface Diagram {
  title: string
  bounds: Bounds
  paint(brush: Brush): void
}

const PNG = { pixelsPerUnit: 2, longestSide: 8000 }

const sizeOf = ({ left, top, right, bottom }: Bounds) => ({ width: right - left, height: bottom - top })

function paintOnGround(brush: Brush, { bounds, paint }: Diagram): void {
  const { width, height } = sizeOf(bounds)
  const centre = { x: bounds.left + width / 2, y: bounds.top + height / 2 }
  brush.box(centre, width / 2, height / 2, 0, { fill: brush.ink.ground })
  paint(brush)
}

/** `scale` is how large it will be shown, which decides how much is lettered. */
export function svgOf(diagram: Diagram, ink: Ink = PAPER_INK, scale = 1): SVGSVGElement {
  const { left, top } = diagram.bounds
  const { width, height } = sizeOf(diagram.bounds)
  const svg = svgElement('svg', { viewBox: [left, top, width, height].join(' '), width, height, role: 'img' })
  svg.ariaLabel = diagram.title.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
  paintOnGround(new SvgBrush(svg, ink, scale), diagram)
  return svg
}

export async function pngOf(diagram: Diagram, ink: Ink = PAPER_INK): Promise<Uint8Array> {
  const { width, height } = sizeOf(diagram.bounds)
  const zoom = Math.min(PNG.pixelsPerUnit, PNG.longestSide / Math.max(width, height))
  const canvas = Object.assign(document.createElement('canvas'), { width: width * zoom, height: height * zoom })
  const context = canvas.getContext('2d')!
  context.scale(zoom, zoom)
  context.translate(-diagram.bounds.left, -diagram.bounds.top)
  paintOnGround(new CanvasBrush(context, ink, Math.min(1, zoom)), diagram)
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done))
  return new Uint8Array(await blob!.arrayBuffer())
}

export async function bytesOf(diagram: Diagram, type: 'png' | 'svg'): Promise<Uint8Array> {
  if (type === 'png') return pngOf(diagram)
  return new TextEncoder().encode(
    new XMLSerializer().serializeToString(await withImages(await withFonts(svgOf(diagram)))),
  )
}
