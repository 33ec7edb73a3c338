import { expect, test } from 'vitest'
import { CATALOG } from '#engine/rules/catalog'
import { FIGURES } from '#engine/rules/figures'
import { readRuleSet } from '#engine/campaign/file/house-rules'
import { resolveRules } from '#engine/rules/rules'
import { SETTING_NAMES, SETTINGS } from '#engine/rules/settings'
import manual from '../../../docs/rules.md?raw'

const rows = manual
  .split('\n')
  .filter((line) => /^\| [A-Z]\d+ /.test(line))
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .map(([, id, tags, , settings]) => ({
    id,
    tags,
    settings: settings.split(', '),
  }))

test('docs/rules.md lists every rule once, with its source', () => {
  const expected = Object.entries(CATALOG).map(([id, { tags }]) => [id, tags.join(', ')])
  expect(rows.map(({ id, tags }) => [id, tags])).toEqual(expected)
})

test('it gives every setting beside its rule, and a figure with its usual value', () => {
  for (const name of SETTING_NAMES) {
    const entry = name in FIGURES ? `\`${name}\` ${FIGURES[name].value}` : `\`${name}\``
    expect(rows.find(({ id }) => id === SETTINGS[name].rule).settings).toContain(entry)
  }
})

test('it names only settings that exist', () => {
  const settings = rows.flatMap((row) => row.settings).filter((entry) => entry !== 'none')
  expect(settings.filter((entry) => !(entry.split('`')[1] in resolveRules()))).toEqual([])
})

test('its example of a shared set can be imported', () => {
  expect(readRuleSet(/```json\n([^`]+)```/.exec(manual)[1]).leakPercent).toBe(20)
})
