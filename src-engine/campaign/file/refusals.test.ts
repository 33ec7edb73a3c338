import { expect, test } from 'vitest'
import { readCampaign } from './campaign-file'

const reading = (fields) => () => readCampaign(`{ "format": "leywright", "version": 1, ${fields} }`)

test('a refusal is one line, even where the unknown field holds a line break', () => {
  expect(reading(String.raw`"a\nb": 1`)).toThrow(/^[^\n]*$/)
})

test('a crowd far over the limit is told the limit', () => {
  expect(reading('"characters": [{ "id": "mob", "count": 1e20 }]')).toThrow('the limit is 100,000')
})

test('the refusal of a newer version names its line', () => {
  expect(() => readCampaign('{ "format": "leywright",\n"version": 3 }')).toThrow(/^line 2/)
})

test('an effect cannot take a word that already means something in a phrase', () => {
  expect(reading('"effects": [{ "id": "power" }]')).toThrow(/^line 1/)
})

test('a list past the limit is refused at its own line, before the rest of it is read', () => {
  const people = `\n"characters": [\n${'{},'.repeat(50_001)} and never closed`
  expect(reading(people)).toThrow('line 2: "characters" has too many entries: the limit is 50,000.')
})

test('lists that are each within the limit cannot add up to more than memory holds', () => {
  expect(reading(`"maps": [${`[${'0,'.repeat(50_000)}],`.repeat(40)}]`)).toThrow('the limit is 2,000,000')
})

test.each([
  ['"$schema": 1', 'must be text in quotes'],
  ['"maps": [{ "id": "vale", "image": 1 }]', 'must be the SHA-256 of an image'],
])('%s is refused in plain words', (fields, cause) => {
  expect(reading(fields)).toThrow(cause)
})

test('brackets, commas and quotes in a text or a comment count towards no limit', () => {
  const noise = '[,'.repeat(40)
  expect(reading(String.raw`"name": "\\\"${noise}\\", /* " ${noise} */ // " ${noise}` + '\n"props": []')).not.toThrow()
  expect(reading(String.raw`"name": "\\", /* " */ "props": ${'['.repeat(32)}`)).toThrow('the limit is 32 levels')
})

test('an image past its limit is refused before the file is parsed', () => {
  expect(reading(`\n"images": { "a": "${'A'.repeat(53_333_340)}" and never closed`)).toThrow(
    'line 2: the image is too large: the limit is 40 MB.',
  )
})
