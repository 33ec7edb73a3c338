import { capitalised } from '#engine/base/words'
import { CATALOG, RULE_IDS } from '#engine/rules/catalog'
import { GAME_WORD_NAMES } from '#engine/rules/game-words'
import { SETTING_NAMES, SETTINGS } from '#engine/rules/settings'
import { lookUp } from '../../state/rule-search'
import { wordsOfRule } from '../rules/find-in-rules'
import type { Finding } from './findings'

/** Each opens the Rules page, narrowed to it. */
export const rulesToFind = (): Finding[] => [
  ...GAME_WORD_NAMES.map((word) => ({
    label: capitalised(word),
    detail: 'game word',
    keywords: word.replaceAll('.', ''),
    run: () => lookUp(word),
  })),
  ...RULE_IDS.map((id) => ({
    label: `${id} ${CATALOG[id].title}`,
    detail: 'rule',
    keywords: wordsOfRule(id),
    run: () => lookUp(id),
  })),
  ...SETTING_NAMES.map((name) => {
    const { label } = SETTINGS[name]
    return { label, detail: 'setting', keywords: name, run: () => lookUp(label) }
  }),
]
