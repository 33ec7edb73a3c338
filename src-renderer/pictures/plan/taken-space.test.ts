import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TakenSpace } from './taken-space'
import { boxAround } from '../../canvas/geometry'

test('a mark takes the first free spot, and the next mark finds that spot taken', () => {
  const space = new TakenSpace([boxAround({ x: 0, y: 0 }, 16)])
  const spots = [20, 26, 60].map((x) => ({ x, y: 0 }))
  expect(space.claim(spots, 10, 10).x).toBe(26)
  expect(space.claim(spots, 10, 10).x).toBe(60)
})

test('it takes the spot that covers the fewest pixels, as counting them one by one does', () => {
  const spot = fc.record({ x: fc.integer({ min: -130, max: -70 }), y: fc.integer({ min: -30, max: 30 }) })
  const spots = fc.array(spot, { minLength: 1, maxLength: 6 })
  const pixelsOf = ({ x, y }) => Array.from({ length: 24 * 12 }, (_, i) => `${x + (i % 24)} ${y + Math.floor(i / 24)}`)
  const property = fc.property(spots, spots, (taken, offered) => {
    const inked = taken.flatMap(pixelsOf)
    const covered = offered
      .map((each) => new Set(pixelsOf(each)))
      .map((own) => inked.filter((pixel) => own.has(pixel)).length)
    const space = new TakenSpace(taken.map((each) => boxAround(each, 12, 6)))
    expect(space.claim(offered, 12, 6)).toBe(offered[covered.indexOf(Math.min(...covered))])
  })
  fc.assert(property, { seed: 1, numRuns: 50 })
})
