import type { SheetJob } from '#contract'
import { inBatches } from '#engine/base/group-by'
import { handoutOf } from '#engine/sheets/handout'
import { effectsWith } from '#engine/ward/effects'
import { block, type Block } from '../block'
import { noMarksSeen, PLAYERS_PAGE } from './handout-blocks'
import SealPage from './SealPage.vue'

const SEALS_A_PAGE = 2

/** One for each ward that can be seen. */
export function sealBlocks({ campaign, order }: SheetJob): Block[] {
  const effects = effectsWith(campaign.effects)
  const all = handoutOf(campaign, order)
    .flatMap(({ things }) => things)
    .flatMap((thing) => thing.phrases.map((marks) => ({ ...thing, phrases: [marks] })))
  if (all.length === 0) return noMarksSeen()
  return inBatches(all, SEALS_A_PAGE).map((seals) => block(SealPage, { seals, effects }, PLAYERS_PAGE))
}
