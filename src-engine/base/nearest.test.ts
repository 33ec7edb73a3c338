import { expect, test } from 'vitest'
import { didYouMean } from './nearest'

const FIELDS = ['id', 'name', 'notes', 'level', 'arms', 'ppe', 'spellStrength']

test.each([
  ['levle', 'level'],
  ['nmae', 'name'],
  ['Note', 'notes'],
  ['pe', 'ppe'],
  ['strength', 'spellStrength'],
  ['casterLevel', 'level'],
])('%s suggests %s', (typed, meant) => {
  expect(didYouMean(typed, FIELDS)).toBe(` Did you mean "${meant}"?`)
})

test.each(['remarks', 'hp', 'alignment', 'width', ''])('"%s" is like nothing, and gets no suggestion', (typed) => {
  expect(didYouMean(typed, FIELDS)).toBe('')
})
