import { promiseTimeout } from '@vueuse/core'
import type { SheetJob } from '#contract'
import { runSheetBlocks } from './ritual/blocks'
import type { Block } from './block'
import { cardBlocks } from './cards/card-blocks'
import { gmBlocks } from './gm/gm-blocks'
import { handoutBlocks } from './handout/handout-blocks'
import { keyBlocks } from './key/key-blocks'

export async function blocksOf(job: SheetJob, signal: AbortSignal): Promise<Block[]> {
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
      return ritualBlocks(job, signal)
  }
}

/** The window gets a turn between rituals, since each has its odds to work out. */
async function ritualBlocks({ campaign, order }: SheetJob, signal: AbortSignal): Promise<Block[]> {
  const sheets: Block[][] = []
  for (const id of order.rituals) {
    if (signal.aborted) break
    sheets.push(runSheetBlocks(campaign, campaign.rituals.byId.get(id)!))
    await promiseTimeout(0)
  }
  return sheets.flat()
}
