import { clamped } from '#engine/base/arithmetic'
import type { Spot } from './drag'

/** A scene point is drawn at `point * scale + (x, y)`. */
export interface Viewport extends Spot {
  scale: number
}

export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

const SMALLEST = 0.01
const LARGEST = 3
const LARGEST_FIT = 1.2

export const toScene = (view: Viewport, { x, y }: Spot): Spot => ({
  x: (x - view.x) / view.scale,
  y: (y - view.y) / view.scale,
})

/** Zooms about a canvas position, which stays where it is. */
export function zoomed(view: Viewport, factor: number, about: Spot): Viewport {
  const scale = clamped(view.scale * factor, SMALLEST, LARGEST)
  const fixed = toScene(view, about)
  return { scale, x: about.x - fixed.x * scale, y: about.y - fixed.y * scale }
}

export function fitted({ left, top, right, bottom }: Bounds, width: number, height: number): Viewport {
  const scale = clamped(Math.min(width / (right - left), height / (bottom - top)), SMALLEST, LARGEST_FIT)
  return { scale, x: (width - (left + right) * scale) / 2, y: (height - (top + bottom) * scale) / 2 }
}

export function boundsOf(spots: Iterable<Spot>, margin: Spot): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (const { x, y } of spots) {
    bounds.left = Math.min(bounds.left, x - margin.x)
    bounds.right = Math.max(bounds.right, x + margin.x)
    bounds.top = Math.min(bounds.top, y - margin.y)
    bounds.bottom = Math.max(bounds.bottom, y + margin.y)
  }
  return bounds
}

export const isInside = ({ left, top, right, bottom }: Bounds, { x, y }: Spot): boolean =>
  x >= left && x <= right && y >= top && y <= bottom

export const distance = (a: Spot, b: Spot): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
})
