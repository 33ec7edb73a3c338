import { expect, test } from 'vitest'
import { timesIn } from './chance-words'

test.each([
  [0.0004, 'almost never'],
  [0.0027, 'about 1 time in 400'],
  [0.083, 'about 1 time in 12'],
  [0.219, 'about 1 time in 5'],
  [0.29, 'about 3 times in 10'],
  [0.42, 'about 2 times in 5'],
  [0.5, 'about 1 time in 2'],
  [0.54, 'about 1 time in 2'],
  [0.66, 'about 2 times in 3'],
  [0.75, 'about 3 times in 4'],
  [0.95, 'about 19 times in 20'],
  [0.9986, 'almost always'],
])('a chance of %d is "%s"', (chance, words) => {
  expect(timesIn(chance)).toBe(words)
})
