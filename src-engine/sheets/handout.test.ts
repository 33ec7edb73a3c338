import fc from 'fast-check'
import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { soundSymbols } from '../testing/random-phrases'
import { textOf } from '../rules/ward-symbols'
import { handoutOf } from './handout'

const DOOR = { id: 'door', name: 'Door', kind: 'place' }

function handoutWith(site, { hasReading = true, ward, ...more } = {}) {
  const wards = site.wards.map((each, i) => ({ id: `w${i}`, on: 'door', ...each }))
  const campaign = campaignWith({ ...more, sites: [{ id: 'keep', name: 'Keep', things: [DOOR], ...site, wards }] })
  return handoutOf(campaign, { sites: ['keep'], hasLibrary: false, hasReading, ward })
}

const readings = (sites) =>
  sites.flatMap(({ things }) =>
    things.flatMap(({ phrases }) => phrases.map((marks) => marks.map(({ reading }) => reading))),
  )

test('a character sees the action, the effect and the modifiers, and reads them only if allowed', () => {
  const wards = [{ phrase: 'pbi fire 2 power aoe except "Ann Rook" only "Bo"' }]
  expect(readings(handoutWith({ wards }))).toEqual([['protection by infliction', 'fire', 'power', 'area of effect']])
  expect(readings(handoutWith({ wards }, { hasReading: false }))).toEqual([Array(4).fill(undefined)])
})

test.each(['sound-alarm except Hesper', 'sound-alarm except Blue', 'sound-alarm except "Hesper'])(
  'the name in the mistyped %s is not shown',
  (phrase) => expect(readings(handoutWith({ wards: [{ phrase }] }))).toEqual([['sound alarm']]),
)

test('a hidden ward, a hidden thing and what a hidden creature carries leave no trace, even when asked for', () => {
  const things = [DOOR, { id: 'spy', kind: 'creature', hidden: true }, { id: 'knife', kind: 'item', carriedBy: 'spy' }]
  const wards = [{ hidden: true }, { on: 'spy' }, { on: 'knife' }].map((ward) => ({ phrase: 'inflict red', ...ward }))
  for (const ward of [undefined, 'w0', 'w1', 'w2']) expect(handoutWith({ things, wards }, { ward })).toEqual([])
})

test.each([
  ['Ann Rook', "ANN  ROOK's chest", "Someone's chest"],
  ['Ann Rook', 'ann-rook-2', 'Someone-2'],
  ['Ann', 'Annex of Ann', 'Annex of someone'],
  ['Zoë', 'Zoe\u0308 in bronze', 'Someone in bronze'],
  ['Баба Яга', 'Дверь «баба яга»', 'Дверь «someone»'],
  ['李明', '李明的门', 'Someone的门'],
])('the true name %s is taken out of "%s", whether it is in the roster or only in a ward', (trueName, name, seen) => {
  const site = { playerName: name, things: [{ ...DOOR, playerName: name }] }
  const inRoster = handoutWith({ ...site, wards: [{ phrase: 'silent' }] }, { characters: [{ id: 'a', trueName }] })
  const inWard = handoutWith({
    ...site,
    wards: [{ phrase: 'silent' }, { phrase: `silent "${trueName}"`, hidden: true }],
  })
  for (const handout of [inRoster, inWard]) expect(handout).toMatchObject([{ name: seen, things: [{ name: seen }] }])
})

test("a true name is taken out of the GM's own effect, but not out of a starter's", () => {
  const characters = ['Vex', 'Fire'].map((trueName) => ({ id: trueName, trueName }))
  const effects = [{ id: 'curse', name: 'Curse of Vex' }]
  const wards = [{ phrase: 'inflict curse' }, { phrase: 'inflict fire' }]
  expect(readings(handoutWith({ wards }, { characters, effects })).map(([, effect]) => effect)).toEqual([
    'curse of someone',
    'fire',
  ])
})

test('two sites that differ only in their secrets give the same handout', () => {
  const isSeen = ({ part }) => ['action', 'effect', 'modifier'].includes(part)
  const secrets = fc.record({
    symbols: soundSymbols,
    name: fc.constantFrom('Trap', 'Decoy'),
    notes: fc.string(),
    level: fc.integer({ min: 1, max: 20 }),
    state: fc.constantFrom('drawn', 'empowered', 'spent'),
    hidden: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(secrets, { maxLength: 6 }), (all) => {
      const told = all.map(({ symbols, ...ward }) => ({ ...ward, phrase: textOf(symbols) }))
      const bare = all.flatMap(({ symbols, hidden }) => (hidden ? [] : { phrase: textOf(symbols.filter(isSeen)) }))
      expect(handoutWith({ wards: told, notes: 'A trap' })).toStrictEqual(handoutWith({ wards: bare.reverse() }))
    }),
  )
})
