import { expect, test } from 'vitest'
import { NUMBER, NUMBER_OR_DICE, PERCENT } from './notations'

test.each([
  ['1.000', 1000],
  ['1 000', 1000],
  ['0,125', 0.125],
])('a P.P.E. field reads %j as %d', (text, number) => {
  expect([NUMBER.read(text), NUMBER_OR_DICE.read(text)]).toEqual([number, number])
})

test('a percentage may have a decimal comma', () => {
  expect(PERCENT.read('12,500 %')).toBe(0.125)
})
