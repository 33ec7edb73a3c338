<script setup lang="ts">
import { computed, nextTick, provide, shallowRef, useTemplateRef, watch } from 'vue'
import type { SheetJob } from '#contract'
import { paginate, type Placed } from '#engine/sheets/paginate'
import { PAPER_INK } from '../canvas/ink'
import type { Block } from './block'
import { blocksOf } from './blocks'
import { BLACK_INK, SHEET_INK } from './sheet-ink'
import SheetPage from './SheetPage.vue'

const props = defineProps<{ job: SheetJob; scale?: number }>()
const emit = defineEmits<{ laidOut: [pages: number] }>()

provide(
  SHEET_INK,
  computed(() => (props.job.order.isBlackAndWhite ? BLACK_INK : PAPER_INK)),
)

const unmeasured = shallowRef<Block[]>()
const pages = shallowRef<Placed<Block>[][]>([])
const galley = useTemplateRef('galley')

const heightOf = (element: Element) => element.getBoundingClientRect().height

// The blocks are first set in one long unseen galley and measured, so the preview and the PDF break at the same places.
watch(
  () => props.job,
  async (job) => {
    const blocks = await blocksOf(job)
    if (job !== props.job) return
    unmeasured.value = blocks
    await nextTick()
    // Only laying the text out makes the browser fetch the fonts that it needs.
    galley.value?.getBoundingClientRect()
    await document.fonts.ready
    if (job !== props.job || !galley.value) return

    pages.value = paginate(blocks, [...galley.value.children].map(heightOf), heightOf(galley.value.parentElement!))
    unmeasured.value = undefined
    await nextTick()
    emit('laidOut', pages.value.length)
  },
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <div v-if="unmeasured" class="unseen" aria-hidden="true">
    <SheetPage :paper="job.order.paper" :frame="unmeasured[0]?.frame" left="Left" right="Right" folio="1">
      <div ref="galley">
        <div v-for="(block, i) in unmeasured" :key="i" class="block">
          <component :is="block.component" v-bind="block.props" />
        </div>
      </div>
    </SheetPage>
  </div>
  <SheetPage
    v-for="(page, i) in pages"
    :key="i"
    :style="{ zoom: scale }"
    :paper="job.order.paper"
    :frame="page[0]!.block.frame"
    :left="job.campaign.name"
    :right="page[0]!.block.section"
    :folio="`Page ${i + 1} of ${pages.length}`"
  >
    <div v-for="({ block, scale: zoom }, j) in page" :key="j" class="block" :style="{ zoom }">
      <component :is="block.component" v-bind="block.props" />
    </div>
  </SheetPage>
</template>

<style scoped>
.unseen {
  position: fixed;
  top: 0;
  left: 0;
  visibility: hidden;
}

.block {
  display: flow-root;
}
</style>
