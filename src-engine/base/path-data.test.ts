import { expect, test } from 'vitest'
import glyphs from '#resources/glyphs.json'
import { isPathData } from './path-data'

test('every glyph that we draw is path data, so the GM can add strokes to it', () => {
  expect(
    Object.values(glyphs)
      .flatMap(Object.values)
      .filter((path) => !isPathData(path)),
  ).toEqual([])
})

test.each(['', 'M1 2', 'm 1,2 3,4 z', 'M.5.5l-1-1', 'M0 0\nA5 5 0 1 0 9 9'])('%j is path data', (text) =>
  expect(isPathData(text)).toBe(true),
)

test.each(['L1 2', 'M1', 'M1 2L', 'M1 2z3', 'M,1 2', 'M1 2,', 'M1 2X', 'M0 0A5 5 0 2 0 9 9', 'M1 2"/><b>'])(
  '%j is not',
  (text) => expect(isPathData(text)).toBe(false),
)
