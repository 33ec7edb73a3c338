import { expect, test } from 'vitest'
import { waitText } from './words'

test.each([
  [23 * 3600 + 60, '23 h 1 min'],
  [24 * 3600, '1 day'],
  [2683 * 3600 + 11 * 60, '111 days 19 h 11 min'],
])('a wait of %i seconds is %s', (seconds, text) => expect(waitText(seconds)).toBe(text))
