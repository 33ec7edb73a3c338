import { expect, test } from 'vitest'
import { checkCampaign } from './campaign-file'

const fileIn = (version, ...wards) => ({
  ...{ format: 'leywright', version },
  characters: [{ id: 'quill', level: 6 }, { id: 'novice' }],
  sites: [
    { id: 'vault', things: [{ id: 'door', kind: 'place' }], wards: wards.map((ward) => ({ on: 'door', ...ward })) },
  ],
})

const levelsIn = (file) =>
  checkCampaign(file)
    .sites.byId.get('vault')
    .wards.map(({ level }) => level)

test("from version 1, a ward that is past drawing keeps its maker's level for good", () => {
  const wards = [
    { id: 'empowered', maker: 'quill' },
    { id: 'spent', maker: ' novice', state: 'spent' },
    { id: 'typed', maker: 'quill', level: 9 },
    { id: 'drawn', maker: 'quill', state: 'Drawn' },
    { id: 'unowned' },
  ]
  expect(levelsIn(fileIn(1, ...wards))).toEqual([6, 1, 9, undefined, undefined])
  expect(levelsIn(fileIn(2, ...wards))).toEqual([undefined, undefined, 9, undefined, undefined])
})

test('a migration leaves the original as it was', () => {
  const file = fileIn(1, { id: 'latch', maker: 'quill' })
  checkCampaign(file)
  expect(file).toEqual(fileIn(1, { id: 'latch', maker: 'quill' }))
})

test.each([7, [null], [{ id: 'vault', wards: 'none' }], [{ id: 'vault', wards: [7] }]].map((sites) => [sites]))(
  'what a migration does not understand is refused by the schema: %j',
  (sites) => {
    expect(() => checkCampaign({ ...fileIn(1), sites })).toThrow(/^sites.* must be/)
  },
)
