import type { SheetJob } from '#contract'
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
      return []
  }
}
