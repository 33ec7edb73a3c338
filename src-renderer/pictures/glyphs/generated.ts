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

/** Each stroke is its points, as a column of three and a row of five. There are 31, and the count must be a prime. */
const RUNES = [
  '10 14', '02 22', '04 20', '00 24', '00 24, 04 20', '10 14, 02 22', '00 14 20', '04 10 24', '20 02 24', '00 22 04',
  '10 22 14 02 10', '00 20, 10 14', '04 24, 10 14', '00 04 24', '00 20 24', '00 20 04 24', '04 00 24 20', '00 04 24 20',
  '04 00 20 24', '20 00 04 24', '00 20 24 04', '00 20, 02 22, 04 24', '00 20 22 02 00', '20 24, 02 22',
  '04 00 21 02', '20 24 03 22', '20 02 22 04', '00 20 12 00', '04 24 12 04', '00 20, 04 24', '00 04, 02 22',
].map((rune) => rune.split(', ').map((stroke) => stroke.split(' ').map((point) => [...point].map(Number)))) // prettier-ignore

const RAYS = ['M3 4l4 4', 'M45 4l-4 4', 'M3 44l4-4', 'M45 44l-4-4']

/**
 * Three runes, each a different checksum of the name, and a ray from some corners of the frame. Since the count of runes
 * is a prime, names that differ by one letter of the alphabet, or by two neighbours swapped, have no rune in the same
 * place: those most alike look least so.
 */
export function nameSigil(name: string): string {
  const runes = [3, 11, 17].flatMap((base, place) => {
    const rune = [...name].reduce((sum, letter) => (sum * base + letter.codePointAt(0)!) % RUNES.length, 1)
    return RUNES[rune]!.map((stroke) => through(stroke.map(([x, y]) => [10 + 11 * place + 3 * x!, 17 + 3.5 * y!])))
  })
  const draw = drawsFor(name)
  return [...runes, ...RAYS.filter(() => draw(2) === 1)].join('')
}
