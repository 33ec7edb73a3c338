import fc from 'fast-check'
import { expect, test } from 'vitest'
import { paginate } from './paginate'

const pagesOf = (blocks) =>
  paginate(blocks, blocks.map(({ height }) => height), 100) // prettier-ignore

test('a heading goes over the page with what follows it', () => {
  const blocks = [{ height: 60 }, { height: 10, keepsWithNext: true }, { height: 40 }, { height: 50 }]
  expect(pagesOf(blocks).map((page) => page.map(({ block }) => block.height))).toEqual([[60], [10, 40, 50]])
})

test("a table's heading is printed again on each page that it runs onto, and takes room there", () => {
  const head = { height: 10, keepsWithNext: true }
  const pages = pagesOf([head, ...[50, 45, 44, 5].map((height) => ({ height, head })), { height: 90 }])
  expect(pages.map((page) => page.map(({ block }) => block.height))).toEqual([[10, 50], [10, 45, 44], [10, 5], [90]])
})

test('a heading that has a reminder is printed in full only once', () => {
  const head = { height: 30, keepsWithNext: true, reminder: { height: 10 } }
  const pages = pagesOf([head, { height: 50, head }, { height: 40, head }])
  expect(pages.map((page) => page.map(({ block }) => block.height))).toEqual([
    [30, 50],
    [10, 40],
  ])
})

test('an ending squeezes onto the last page if that shrinks it by a tenth at most', () => {
  const scalesWith = (height) =>
    pagesOf([{ height: 95 }, { height, squeezesIn: true }]).map((page) => page.map(({ scale }) => scale))
  expect(scalesWith(15)).toEqual([[100 / 110, 100 / 110]])
  expect(scalesWith(17)).toEqual([[1], [1]])
})

test('a block taller than a page shrinks onto one of its own', () => {
  const pages = pagesOf([{ height: 10 }, { height: 200 }, { height: 10 }])
  expect(pages.map((page) => page.map(({ scale }) => scale))).toEqual([[1], [0.5], [1]])
})

test('any blocks come out once each and in order, on pages that they fit', () => {
  const block = fc.record({
    height: fc.nat(130),
    startsPage: fc.boolean(),
    keepsWithNext: fc.boolean(),
    squeezesIn: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(block), (blocks) => {
      const pages = pagesOf(blocks)
      expect(pages.flat().map(({ block }) => block)).toEqual(blocks)
      for (const page of pages) {
        expect(page.reduce((sum, { block, scale }) => sum + block.height * scale, 0)).toBeLessThan(100.001)
        expect(page.slice(1).filter(({ block }) => block.startsPage)).toEqual([])
      }
    }),
  )
})
