// The rules that depend on where a ward is drawn and on who is in the campaign.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { campaignWith, cited } from '../testing/campaigns'
import { anyText } from '../testing/random-phrases'
import { campaignOfWard, verdictFor, wardIn } from '../testing/wards'
import { applyEdit } from '../campaign/edits/edit'
import { wardVerdictOf } from './verdict'
import { setUpWard } from './setup'

const problemsOf = (text, scene) => cited(verdictFor(text, scene).problems)

test.each([
  ['place', true],
  ['item', false],
  ['creature', false],
])('W7: area-of-effect on a %s is allowed: %s', (kind, isValid) => {
  const verdict = verdictFor('sound-alarm aoe', { on: { kind } })
  expect([verdict.isValid, cited(verdict.problems)]).toEqual([isValid, isValid ? [] : ['error W7']])
})

describe('W9: true names', () => {
  const people = [
    { id: 'yaga', trueName: 'Баба Яга' },
    { id: 'zoe', trueName: 'Zoë' },
  ]

  test.each(['aNN rOOK', 'БАБА  ЯГА', 'ZOË', 'Zoe\u0308'])('"%s" matches, whatever its case or encoding', (name) => {
    expect(problemsOf(`silent-alarm except "${name}"`, { people })).toEqual([])
  })

  test.each(['except "Ann"', 'only "Quill"', 'except "Zoe"'])(
    '%s is no true name: a warning, not an error',
    (names) => {
      expect(problemsOf(`silent-alarm ${names}`, { people })).toEqual(['warning W9'])
    },
  )

  test('except wins over only, and the GM is told', () => {
    expect(verdictFor('silent-alarm except "Ann Rook" only "ann rook"').problems).toMatchObject([
      { rule: 'W9', message: expect.stringContaining('Except wins') },
    ])
  })
})

describe('W10: protection-by-infliction on a creature', () => {
  test.each([
    ['its maker needs no name', 'pbi fire', { character: 'maker' }, []],
    ['another must be named', 'pbi fire', { character: 'ann' }, ['error W10']],
    ['under except', 'pbi fire except "ANN ROOK"', { character: 'ann' }, []],
    ['not under only', 'pbi fire only "Ann Rook"', { character: 'ann' }, ['error W10']],
    ["somebody else's name will not do", 'pbi fire except "Hesper"', { character: 'ann' }, ['error W10']],
    ['a creature with no true name cannot bear it', 'pbi fire', { kind: 'creature' }, ['error W10']],
    ['an item needs no name', 'pbi fire', { kind: 'item' }, []],
    ['nor does another action', 'inflict fire', { character: 'ann' }, []],
  ])('%s', (_, text, on, problems) => expect(problemsOf(text, { on })).toEqual(problems))

  test('a library phrase, which has no bearer yet, gets only a warning', () => {
    const campaign = campaignWith({ phrases: [{ id: 'thorns', phrase: 'pbi fire', bearer: 'creature' }] })
    const { problems } = wardVerdictOf(setUpWard(campaign, { record: campaign.phrases.byId.get('thorns') }))
    expect(cited(problems)).toEqual(['warning W10'])
  })
})

test.each([
  ['sound-alarm power', 'note W6'],
  ['inflict fire 2', 'note W1'],
])('a symbol wasted in "%s" gets a %s', (text, note) => {
  expect(problemsOf(text)).toEqual([note])
})

test('every fix that is offered for any text removes the problem that it is offered for', () => {
  fc.assert(
    fc.property(anyText, fc.constantFrom({ kind: 'place' }, { character: 'ann' }), (text, on) => {
      const campaign = campaignOfWard(text, { on })
      const before = wardIn(campaign).verdict.problems
      for (const { message, fix } of before.filter((problem) => problem.fix)) {
        const alike = (problems) => problems.filter((other) => other.message === message).length
        const after = wardIn(applyEdit(campaign, fix.edit()).campaign).verdict.problems
        expect(alike(after), `${fix.label}: ${message}`).toBeLessThan(alike(before))
      }
    }),
    { numRuns: 600 },
  )
})
