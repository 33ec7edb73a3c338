import { counted } from '#engine/base/words'
import { adoptRules, writeRuleSet } from '#engine/campaign/file/house-rules'
import { resolveRules } from '#engine/rules/rules'
import { changesIn } from '#engine/rules/settings'
import { PRESETS } from '#engine/rules/switches'
import { useEditor } from '../../state/editor'
import type { Action } from '../../ui/actions'
import { ask } from '../../ui/bridge'
import { exportBytes } from '../../state/export'

function exportRules(): Promise<void> {
  const { name, rules } = useEditor().campaign
  return exportBytes(new TextEncoder().encode(writeRuleSet(rules)), 'json', `${name} house rules`)
}

async function importRules(): Promise<void> {
  const choices = await ask('openRuleSet')
  if (!choices) return
  const changes = counted(changesIn(choices).length, 'house rule')
  const message = `The rules are now ${PRESETS[resolveRules(choices).preset].label}, with ${changes}.`
  useEditor().performAndOfferUndo(adoptRules(choices, 'import house rules'), message)
}

export const ruleActions = (): Action[] => [
  { menu: 'File', group: 'rules', id: 'export-rules', label: 'Export house rules…', run: exportRules },
  { menu: 'File', group: 'rules', id: 'import-rules', label: 'Import house rules…', run: importRules },
]
