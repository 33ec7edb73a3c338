import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cardPlace } from './card-place'

const ROOM = { width: 1200, height: 800 }

test.each([
  [800, 832],
  [1000, 656],
  [400, 56],
  [100, 132],
])('a card for a token at %d starts at %d: outward, unless it would not fit', (x, left) => {
  expect(cardPlace({ x, y: 300, radius: 20 }, ROOM).left).toBe(left)
})

test.each([
  [600, 876],
  [1000, 656],
  [400, 12],
])('kept to the edge, a card for a token at %d starts at %d', (x, left) => {
  expect(cardPlace({ x, y: 300, radius: 20 }, ROOM, true).left).toBe(left)
})

test('a card stays in the picture, and off its token', () => {
  fc.assert(
    fc.property(fc.nat(1200), fc.nat(800), fc.nat(60), fc.boolean(), (x, y, radius, keepsToEdge) => {
      const { left, top, width, maxHeight } = cardPlace({ x, y, radius }, ROOM, keepsToEdge)
      expect([left >= 0, left + width <= 1200, top + maxHeight <= 800]).toEqual([true, true, true])
      expect(left >= x + radius || left + width <= x - radius).toBe(true)
    }),
  )
})
