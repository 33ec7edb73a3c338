import { promiseTimeout } from '@vueuse/core'
import { nextTick, onWatcherCleanup, ref, shallowRef, watch } from 'vue'
import type { SheetJob } from '#contract'
import type { SheetKind } from '#engine/sheets/order'
import { paginate, type Placed } from '#engine/sheets/paginate'
import { type Block } from './block'
import { inBatches } from '#engine/base/group-by'
import { isSame } from '#engine/base/same'
import { blocksOf } from './blocks'

export interface SheetLayout {
  job: SheetJob
  /** Tells one layout's pages from the last one's, since some fit their contents only as they are mounted. */
  edition: number
  pages: Placed<Block>[][]
  /** False while these are only the first pages. */
  isWhole: boolean
}

export interface Heights {
  heights: number[]
  /** The height of a page's body. */
  room: number
}

/** Gives undefined if its measuring page has gone. */
type Measure = (blocks: Block[]) => Promise<Heights | undefined>

/** The window gets a turn between batches, and a newer job ends the older one there. */
const BLOCKS_A_BATCH = 30

/** Each of their blocks is a page, so there is nothing to measure. */
const PAGED_KINDS: SheetKind[] = ['cards', 'seals', 'plan', 'key']

/** Breaks each job into pages. The first of them are given out early, to be read while the rest are measured. */
export function useLayout(job: () => SheetJob, measure: Measure) {
  const layout = shallowRef<SheetLayout>()
  /** The share of the blocks that are measured, and undefined when all are. */
  const progress = ref<number>()
  let editions = 0

  async function layOut(current: SheetJob) {
    const edition = ++editions
    // A newer job ends this one, as does leaving the screen.
    const ending = new AbortController()
    onWatcherCleanup(() => ending.abort())
    const isStale = () => ending.signal.aborted
    function publish(pages: SheetLayout['pages'], isWhole: boolean) {
      layout.value = { job: current, edition, pages, isWhole }
      if (isWhole) progress.value = undefined
    }

    progress.value = 0
    // By then the measuring page is mounted, and the window has answered the choice that led here.
    await nextTick()
    await promiseTimeout(0)
    if (isStale()) return
    const blocks = await blocksOf(current, ending.signal)
    if (isStale()) return
    if (PAGED_KINDS.includes(current.order.kind)) {
      return publish(
        blocks.map((block) => [{ block, scale: 1 }]),
        true,
      )
    }

    // Cutting a sheet that is only being revised back to its first pages would lose the reader's place.
    const isRevision = layout.value?.isWhole && isSame(layout.value.job.order, current.order)
    const heights: number[] = []
    let room = 0
    for (const batch of inBatches(blocks, BLOCKS_A_BATCH)) {
      if (heights.length === BLOCKS_A_BATCH && !isRevision)
        publish(paginate(blocks.slice(0, heights.length), heights, room), false)
      await promiseTimeout(0)
      const measures = isStale() ? undefined : await measure(batch)
      if (!measures || isStale()) return
      heights.push(...measures.heights)
      room = measures.room
      progress.value = heights.length / blocks.length
    }
    publish(paginate(blocks, heights, room), true)
  }

  watch(job, layOut, { immediate: true })
  return { layout, progress }
}
