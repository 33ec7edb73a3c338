import fc from 'fast-check'
import { expect, test } from 'vitest'
import { numberIn, unambiguous } from './numbers'

test.each([
  ['0,125', 0.125],
  ['0.125', 0.125],
  ['1,5', 1.5],
  ['.5', 0.5],
  ['5.', 5],
  ['+3', 3],
  [' −2 ', -2],
  ['1 200', 1200],
  ['1\u202f200,5', 1200.5],
  ["1'200", 1200],
  ['1,200.5', 1200.5],
  ['1.200,5', 1200.5],
  ['1.200.000', 1_200_000],
  ['1,200,000', 1_200_000],
  ['1200,125', 1200.125],
  ['１２', 12],
  ...['', '-', '.', '1,20,0', '1.2.3', '1,200,5', '12 5', '0x10', '2D6', '1\n2'].map((text) => [text, NaN]),
])('%j is %d, whatever is asked for', (text, number) => {
  expect(['whole', 'small', 'decimal'].map((kind) => numberIn(text, kind))).toEqual([number, number, number])
})

test.each([
  ['1.000', 'whole', 1000],
  ['-1.125', 'whole', -1125],
  ['1,125', 'whole', 1125],
  ['38.512', 'small', 38.512],
  ['38,512', 'small', 38.512],
  ['5,280', 'decimal', 5280],
])('%j as a %s number is %d', (text, kind, number) => {
  expect(numberIn(text, kind)).toBe(number)
})

test.each([
  ['1.000', 'write 1 or 1000.'],
  ['1.125', 'write 1.1250 or 1125.'],
  ['1,125', 'write 1125 or 1.1250.'],
])('%j is refused where it could have decimals or thousands', (text, advice) => {
  expect(() => numberIn(text, 'decimal')).toThrow(`"${text}" could be read two ways: ${advice}`)
})

test('a decimal reads back as it is shown', () => {
  const decimals = fc.oneof(
    fc.integer({ min: -2e6, max: 2e6 }).map((thousandths) => thousandths / 1000),
    fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
  )
  fc.assert(fc.property(decimals, (value) => numberIn(unambiguous(value), 'decimal') === value))
})
