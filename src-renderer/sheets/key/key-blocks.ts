import type { SheetJob } from '#contract'
import { rowAt } from '#engine/campaign/table'
import { KEY_TITLE } from '#engine/sheets/title'
import { effectsWith, knowsEffect } from '#engine/ward/effects'
import { block, type Block } from '../block'
import { inBatches } from '#engine/base/group-by'
import { keySections } from './sections'
import SymbolKey from './SymbolKey.vue'

/** With more, the words would be too small to read. */
const EFFECTS_A_PAGE = 150

export function keyBlocks({ campaign, order }: SheetJob): Block[] {
  const effects = effectsWith(campaign.effects)
  const reader = rowAt(campaign.characters, order.knownTo)
  const shown = [...effects.values()].filter((effect) => !reader || knowsEffect(reader, effect))
  return (shown.length > 0 ? inBatches(shown, EFFECTS_A_PAGE) : [[]]).map((batch) =>
    block(SymbolKey, { sections: keySections(batch, effects), effects }, { section: KEY_TITLE, startsPage: true }),
  )
}
