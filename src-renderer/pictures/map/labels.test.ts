import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nexusesOn } from '#engine/ley/map'
import { landmarkLabels, pinLabels } from './labels'

function labelsOf(fields, pins, scale = 1) {
  const brush = {
    scale,
    ink: {},
    sees: () => true,
    shortened: (words) => words,
    widthOf: (words, { size }) => words.length * size * 0.5,
  }
  const map = { widthMiles: 40, superNexuses: [], nexusNames: [], ...fields }
  return [...pinLabels(brush, pins), ...landmarkLabels(brush, map, nexusesOn(map).slice(0, 150), pins)]
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
const collide = (some, others) => some.some((box) => others.some((other) => overlap(box, other)))

test("a sparse map names everything, each line along itself, and keeps the landmarks' names off the lines", () => {
  const lines = [
    { id: 'a', name: 'Old Road', from: [1000, 300], to: [0, 300] },
    { id: 'b', from: [500, 0], to: [500, 600] },
  ]
  const nexusNames = [{ lines: ['b', 'a'], name: 'Gallows Cross' }]
  const labels = labelsOf({ lines, nexusNames }, [{ name: 'Rite', at: [500, 300], isPlaced: true }])
  expect(labels.map(({ text, angle }) => [text, angle])).toEqual([
    ['Rite', 0],
    ['Gallows Cross', 0],
    ['Old Road', 0],
    ['Line 2', Math.PI / 2],
  ])
  const drawn = [
    { left: 0, right: 1000, top: 299, bottom: 301 },
    { left: 499, right: 501, top: 0, bottom: 600 },
  ]
  expect(labels.slice(1).filter(({ boxes }) => collide(boxes, drawn))).toEqual([])
})

test('no two names overlap, however many lines and pins there are and at any zoom', () => {
  const point = fc.tuple(fc.nat(1000), fc.nat(600))
  const ends = fc.array(fc.tuple(point, point), { maxLength: 200, size: 'max' })
  fc.assert(
    fc.property(ends, fc.array(point, { minLength: 1 }), fc.constantFrom(0.2, 1, 3), (all, points, scale) => {
      const lines = all.map(([from, to], i) => ({ id: `${i}`, name: `The line of ${i}`, from, to }))
      const pins = points.map((at) => ({ name: 'A ritual', at, isPlaced: true }))
      const covered = labelsOf({ lines }, pins, scale).map(({ boxes }) => boxes)
      expect(covered.length).toBeGreaterThan(0)
      expect(covered.filter((boxes, i) => collide(boxes, covered.slice(0, i).flat()))).toEqual([])
    }),
    { seed: 13, numRuns: 30 },
  )
})
