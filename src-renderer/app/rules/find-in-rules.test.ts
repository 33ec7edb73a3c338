import { expect, test } from 'vitest'
import { CATALOG, RULE_IDS } from '#engine/rules/catalog'
import { GAME_WORD_NAMES, GAME_WORDS } from '#engine/rules/game-words'
import { SETTING_NAMES, SETTINGS } from '#engine/rules/settings'
import { findInRules } from './find-in-rules'

test('every rule is found alone by its id in any case, and among others by its title', () => {
  for (const id of RULE_IDS) {
    expect(findInRules(` ${id.toLowerCase()} `).rules).toEqual([id])
    expect(findInRules(CATALOG[id].title).rules).toContain(id)
  }
})

test("every setting is found by its label, its name in a file and its rule's id", () => {
  for (const name of SETTING_NAMES) {
    for (const query of [SETTINGS[name].label, name, SETTINGS[name].rule]) {
      expect(findInRules(query).settings).toContain(name)
    }
  }
})

test('every game word finds its meaning and its rule', () => {
  for (const word of GAME_WORD_NAMES) {
    expect(findInRules(word).words).toContain(word)
    expect(findInRules(word).rules).toContain(GAME_WORDS[word].rule)
  }
})

test("a word of a rule's text finds it, and P.P.E. needs no stops", () => {
  expect(findInRules('scabbard').rules).toEqual(['T7'])
  expect(findInRules('ppe').words).toContain('P.P.E.')
})
