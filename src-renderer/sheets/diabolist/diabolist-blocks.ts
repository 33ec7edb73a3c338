import type { SheetJob } from '#contract'
import { diabolistSheetOf } from '#engine/sheets/diabolist'
import { effectsWith } from '#engine/ward/effects'
import { block, type Block } from '../block'
import DiabolistFigures from './DiabolistFigures.vue'
import SymbolHeading from './SymbolHeading.vue'
import SymbolRow from './SymbolRow.vue'

export function diabolistBlocks({ campaign, order }: SheetJob): Block[] {
  const sheet = diabolistSheetOf(campaign, campaign.characters.byId.get(order.diabolist!)!)
  const [effects, section] = [effectsWith(campaign.effects), sheet.name]
  return [
    block(DiabolistFigures, { sheet }, { section, startsPage: true }),
    ...sheet.sections.flatMap(({ title, symbols }) => {
      const head = block(SymbolHeading, { title }, { section, keepsWithNext: true })
      return [head, ...symbols.map((known) => block(SymbolRow, { known, effects }, { section, head }))]
    }),
  ]
}
