import type { Brush } from './brush'
import type { Diagram } from './diagram'

/** A diagram under its title and a sentence, for a picture that must speak for itself. */
export function captioned(diagram: Diagram, sentence: string): Diagram {
  const { title, bounds } = diagram
  const width = bounds.right - bounds.left
  const [x, size] = [bounds.left + width / 2, width / 56]

  function paint(brush: Brush) {
    diagram.paint(brush)
    const heading = { color: brush.ink.text, size: 2 * size, isDisplay: true, isBold: true }
    const plain = { color: brush.ink.muted, size }
    brush.text(brush.shortened(title, width * 0.92, heading), { x, y: bounds.top - 4 * size }, heading)
    const [first = '', ...rest] = brush.wrapped(sentence, width * 0.92, plain)
    brush.text(first, { x, y: bounds.top - 1.9 * size }, plain)
    brush.text(brush.shortened(rest.join(' '), width * 0.92, plain), { x, y: bounds.top - 0.6 * size }, plain)
  }

  return { ...diagram, bounds: { ...bounds, top: bounds.top - 6.5 * size, bottom: bounds.bottom + size }, paint }
}
