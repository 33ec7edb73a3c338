import { expect, test } from 'vitest'
import { footnote, RULE_IDS } from './catalog'
import { splitAtGameWords } from './game-words'
import { resolveRules } from './rules'
import { ruleText } from './texts'

test.each(['blended', 'classic', 'd20'])('under %s, every rule is whole sentences that cite no id', (preset) => {
  for (const id of RULE_IDS) {
    const text = ruleText(id, resolveRules({ preset }))
    expect(text).toMatch(/^[A-Z].{40,}\.$/)
    expect(text).not.toMatch(/undefined|NaN| {2}|\b[PLCGRFWT]\d+\b/)
  }
})

test.each([
  ['R7', { leakPercent: 20, ruinSeconds: 1 }, /20% of what .* more than 1 second,/],
  ['G6', { overcharge: 2.5 }, /hold 2\.5 times his pool/],
  ['G6', { magesRefill: true }, /none is wasted/],
  ['W7', { units: 'metres' }, /reaches 3 metres/],
  ['L4', {}, /the other version/],
  ['L4', { leyDraw: 'classic' }, /sky table\.$/],
])('%s is told with the house rules %j', (id, choices, words) => {
  expect(ruleText(id, resolveRules(choices))).toMatch(words)
})

test('a footnote gives the id and every source', () => {
  expect(footnote('W5')).toBe('Rule W5, from the published games and the ward text')
})

test('a game word is marked once, in any case or form, and never inside another word', () => {
  const text = 'Fetishes at a super-nexus hold 40 P.P.E. A fetish is saved, as is proper, toward the Nexus.'
  const pieces = splitAtGameWords(text)
  expect(pieces.map((piece) => piece.text + (piece.stop ?? '')).join('')).toBe(text)
  expect(pieces.filter(({ word }) => word)).toMatchObject([
    { text: 'Fetishes', word: 'fetish' },
    { text: 'super-nexus', word: 'super-nexus' },
    { text: 'P.P.E.', word: 'P.P.E.' },
    { text: 'Nexus', word: 'nexus', stop: '.' },
  ])
})
