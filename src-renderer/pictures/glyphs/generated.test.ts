import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nearestOn, apart } from '#engine/base/geometry'
import { GLYPH_STROKE } from './glyph'
import { nameSigil } from './generated'

/** The lines of each of a name's three runes, from that rune's own left edge. */
function runesOf(name) {
  const runes = [[], [], []]
  for (const stroke of nameSigil(name)
    .split('M')
    .filter((each) => each.includes('L'))) {
    const points = stroke.split('L').map((point) => point.split(' ').map(Number))
    const place = Math.floor((points[0][0] - 10) / 11)
    const moved = points.map(([x, y]) => [x - 11 * place, y])
    runes[place].push(...moved.slice(1).map((to, i) => ({ from: moved[i], to })))
  }
  return runes.map((rune) => JSON.stringify(rune))
}

const unlike = (a, b) => a.filter((rune, place) => rune !== b[place]).length
const pairsOf = (items) => items.flatMap((a, i) => items.slice(0, i).map((b) => [a, b]))

const GIVEN = 'veska bramwell ysolde edric josren odalys wren ann anna bo tobb ilse maren marek zephyrine жанна'
const FAMILY = 'orlune tace crane marrow hale verrin ashby rook vane vale'
const NAMES = GIVEN.split(' ').flatMap((given) => FAMILY.split(' ').map((family) => `${given} ${family}`))

test('of any two runes, one has ink more than the width of a stroke from all of the other', () => {
  const runes = [...new Set(NAMES.flatMap(runesOf))].map((rune) => JSON.parse(rune))
  const inkOf = (rune) =>
    rune.flatMap(({ from, to }) => [0, 0.25, 0.5, 0.75, 1].map((t) => from.map((at, i) => at + t * (to[i] - at))))
  const farthest = (a, b) =>
    Math.max(...inkOf(a).map((point) => Math.min(...b.map((line) => apart(point, nearestOn(line, point))))))
  expect(runes).toHaveLength(31)
  expect(pairsOf(runes).filter(([a, b]) => Math.max(farthest(a, b), farthest(b, a)) <= GLYPH_STROKE)).toEqual([])
})

test('among 160 names of ten families no two glyphs are the same, and 99 pairs in 100 differ in two runes or more', () => {
  const differences = pairsOf(NAMES.map(runesOf)).map(([a, b]) => unlike(a, b))
  expect(new Set(NAMES.map(nameSigil)).size).toBe(160)
  expect(differences.filter((count) => count < 2).length / differences.length).toBeLessThan(0.01)
})

test('names have their rays at all sixteen sets of corners', () => {
  const raysOf = (name) =>
    nameSigil(name)
      .match(/M\d+ \d+l/g)
      ?.join()
  expect(new Set(NAMES.map(raysOf)).size).toBe(16)
})

test('names that differ by a letter, or by two swapped, differ in all three runes', () => {
  const part = fc.stringMatching(/^[a-z ]{0,12}$/)
  const letters = fc.uniqueArray(fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz'), { minLength: 2, maxLength: 2 })
  fc.assert(
    fc.property(part, letters, part, (before, [a, b], after) => {
      const runesWith = (middle) => runesOf(before + middle + after)
      expect([unlike(runesWith(a), runesWith(b)), unlike(runesWith(a + b), runesWith(b + a))]).toEqual([3, 3])
    }),
  )
})
