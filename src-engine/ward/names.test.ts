import { expect, test } from 'vitest'
import { campaignOfWard, verdictFor, read } from '../testing/wards'
import { isFreeTrueName } from './setup'

test('an effect cannot end in a number, and a name that does never swallows the number of a phrase', () => {
  expect(() => verdictFor('pbi rust', { effects: [{ id: 'rust-2' }] })).toThrow('already means something')
  const effects = [{ id: 'rust' }, { id: 'rot', name: 'Rust 2' }]
  expect(verdictFor('pbi rust 2', { effects }).phrase).toMatchObject({ effect: { id: 'rust' }, number: 2 })
})

test.each([
  ['“Bo "Red" Tam”', 'Bo "Red" Tam'],
  ['"Bo “Red” Tam"', 'Bo “Red” Tam'],
])('W9: %s is one name, since only its own kind of quote closes it', (typed, name) => {
  expect(read(`silent-alarm except ${typed}`)).toMatchObject({ except: [name], problems: [] })
})

test.each([
  ['O’Neil', "O'Neil"],
  ['STRAUSS', 'Strauß'],
])('W9: %s matches the true name %s', (typed, trueName) => {
  expect(verdictFor(`silent-alarm "${typed}"`, { people: [{ id: 'bo', trueName }] }).problems).toEqual([])
})

test('W9: a name under both except and only is not said to set the ward off', () => {
  const { english } = verdictFor('pbi fire except "Ann Rook" only "Ann Rook"')
  expect(english).toContain('Nobody can set it off, as its names stand.')
})

test("W9: a new true name cannot be anyone's name or true name, nor a headcount", () => {
  const typed = ['Cy Marsh', 'ann', 'ANN ROOK', 'cultist x60']
  expect(typed.filter((name) => isFreeTrueName(campaignOfWard(''), name))).toEqual(['Cy Marsh'])
})
