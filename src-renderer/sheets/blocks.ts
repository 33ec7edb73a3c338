import type { SheetJob } from '#contract'
import { runSheetBlocks } from '../rituals/sheet/blocks'
import type { Block } from './block'
import { cardBlocks } from './cards/card-blocks'
import { gmBlocks } from './gm/gm-blocks'
import { handoutBlocks } from './handout/handout-blocks'
import { keyBlocks } from './key/key-blocks'

export async function blocksOf(job: SheetJob): Promise<Block[]> {
  switch (job.order.kind) {
    case 'gm':
      return gmBlocks(job)
    case 'handout':
      return handoutBlocks(job)
    case 'cards':
      return cardBlocks(job)
    case 'key':
      return keyBlocks(job)
    case 'ritual':
      return ritualBlocks(job)
  }
}

async function ritualBlocks({ campaign, order }: SheetJob): Promise<Block[]> {
  const sheets = order.rituals.map((id) => runSheetBlocks(campaign, campaign.rituals.byId.get(id)!))
  return (await Promise.all(sheets)).flat()
}
