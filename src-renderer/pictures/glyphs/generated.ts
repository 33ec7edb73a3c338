// Glyphs that are worked out instead of drawn: numbers, true names and the GM's own effects.
import { seeded } from '#engine/dice/random'

/** Strokes for the digits 1 to 9, as points [across, down] in a cell beside the stave. */
const DIGITS = [
  [[0, 0], [1, 0]],
  [[0, 1], [1, 1]],
  [[0, 0], [1, 1]],
  [[0, 1], [1, 0]],
  [[0, 0], [1, 0], [0, 1]],
  [[1, 0], [1, 1]],
  [[0, 0], [1, 0], [1, 1]],
  [[0, 1], [1, 1], [1, 0]],
  [[0, 0], [1, 0], [1, 1], [0, 1]],
] as const // prettier-ignore

const through = (points: (readonly [number, number])[]): string =>
  `M${points.map(([x, y]) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join('L')}`

/** After the Cistercian numerals: units to the right of a stave, and tens to its left. */
export function numeral(value: number): string {
  const digit = (figure: number, side: number) => {
    const stroke = DIGITS[figure - 1]
    return stroke ? through(stroke.map(([across, down]) => [24 + side * across * 11, 12 + down * 12])) : ''
  }
  return `M24 12v25${digit(value % 10, 1)}${digit(Math.floor(value / 10), -1)}`
}

/** Numbers below `limit`, always the same for the same text. */
function drawsFor(text: string): (limit: number) => number {
  const random = seeded([...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 16_777_619), 0))
  return (limit) => (random.next() >>> 0) % limit
}

/** A point of the five by five lattice inside an effect's frame, from its middle. A color's is smaller, and lower. */
export const latticePoint = (across: number, down: number, isSmall: boolean): [number, number] =>
  isSmall ? [24 + 4 * across, 29 + 4 * down] : [24 + 6 * across, 24 + 6 * down]

/** A stroke through four rows of the lattice, and its mirror image: symmetry makes a scribble look meant. */
export function sigil(seed: string, isSmall: boolean): string {
  const draw = drawsFor(seed)
  const rows = [-2, -1, 0, 1, 2].toSpliced(1 + draw(3), 1)
  const swapped = draw(4)
  if (swapped < 3) rows.splice(swapped, 2, rows[swapped + 1]!, rows[swapped]!)
  let column = draw(3)
  const points = rows.map((down) => [(column += 1 + draw(2)) % 3, down] as const)
  const stroke = (path: (readonly [number, number])[], side = 1) =>
    through(path.map(([across, down]) => latticePoint(side * across, down, isSmall)))
  const [width, row] = points[draw(4)]!
  const extras = [[], [[0, -2], [0, 2]], [[-width || -2, row], [width || 2, row]]] as const // prettier-ignore
  const extra = extras[draw(3)]!
  return stroke(points) + stroke(points, -1) + (extra.length > 0 ? stroke([...extra]) : '')
}

/** A signature: one stroke from left to right, never at the same height twice running. */
export function nameSigil(name: string): string {
  const draw = drawsFor(name)
  let height = draw(4)
  return through(Array.from({ length: 6 }, (_, i) => [11 + i * 5.2, 17 + ((height += 1 + draw(3)) % 4) * 4.7]))
}
