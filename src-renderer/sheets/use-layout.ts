import { nextTick, shallowRef, watch, type ShallowRef } from 'vue'
import type { SheetJob } from '#contract'
import { paginate, type Placed } from '#engine/sheets/paginate'
import { inBatches, type Block } from './block'
import { blocksOf } from './blocks'

export interface Layout {
  job: SheetJob
  /** Tells one layout's pages from the last one's, since some fit their contents only as they are mounted. */
  edition: number
  pages: Placed<Block>[][]
}

/** The window gets a turn between batches, and a newer job ends the older one there. */
const BLOCKS_A_BATCH = { gm: 30, ritual: 30, handout: 60, cards: 3, key: 1 }

const heightOf = (element: Element) => element.getBoundingClientRect().height

/** Sets the blocks in an unseen galley and measures them, so that the preview and the PDF break at the same places. */
export function useLayout(job: () => SheetJob, galley: Readonly<ShallowRef<HTMLElement | null>>) {
  const layout = shallowRef<Layout>()
  /** What the galley is to show, and the share of the work that came before it. */
  const measuring = shallowRef<{ blocks: Block[]; progress: number }>()
  let editions = 0

  watch(
    job,
    async (current, _last, onCleanup) => {
      let isStale = false
      onCleanup(() => (isStale = true))
      const blocks = await blocksOf(current)
      const heights: number[] = []
      let room = 0
      for (const batch of inBatches(blocks, BLOCKS_A_BATCH[current.order.kind])) {
        if (heights.length > 0) await new Promise((done) => setTimeout(done))
        if (isStale) return
        measuring.value = { blocks: batch, progress: heights.length / blocks.length }
        await nextTick()
        // Only laying the text out makes the browser fetch the fonts that it needs.
        galley.value?.getBoundingClientRect()
        await document.fonts.ready
        if (isStale) return
        heights.push(...Array.from(galley.value!.children, heightOf))
        room = heightOf(galley.value!.parentElement!)
      }
      if (isStale) return
      measuring.value = undefined
      layout.value = { job: current, edition: ++editions, pages: paginate(blocks, heights, room) }
    },
    { immediate: true, flush: 'post' },
  )

  return { layout, measuring }
}
