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
  expect(() => readCampaign('{ "format": "leywright",\n"version": 2 }')).toThrow(/^line 2/)
})

test('an effect cannot take a word that already means something in a phrase', () => {
  expect(reading('"effects": [{ "id": "power" }]')).toThrow(/^line 1/)
})
