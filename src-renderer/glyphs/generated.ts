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

/** The room inside an effect's frame. A color's has less, and lower down. */
export const fieldOf = (isSmall: boolean) => (isSmall ? { centre: 29, radius: 9 } : { centre: 24, radius: 13 })

/** One stroke among nine points on a ring. */
export function sigil(id: string, isSmall: boolean): string {
  const draw = drawsFor(id)
  const { centre, radius } = fieldOf(isSmall)
  let point = draw(9)
  const stride = () => (point += 2 + draw(4)) * ((2 * Math.PI) / 9)
  const angles = Array.from({ length: 5 }, stride)
  return through(angles.map((angle) => [24 + radius * Math.sin(angle), centre - radius * Math.cos(angle)]))
}

/** A signature: one stroke from left to right, never at the same height twice running. */
export function nameSigil(name: string): string {
  const draw = drawsFor(name)
  let height = draw(4)
  return through(Array.from({ length: 6 }, (_, i) => [11 + i * 5.2, 17 + ((height += 1 + draw(3)) % 4) * 4.7]))
}
