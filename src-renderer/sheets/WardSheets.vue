<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { SheetJob } from '#contract'
import { blocksOf, paginate, type Block } from './blocks'
import SheetBlock from './SheetBlock.vue'
import SheetPage from './SheetPage.vue'

const props = defineProps<{ job: SheetJob; scale?: number }>()
const emit = defineEmits<{ laidOut: [pages: number] }>()

const blocks = computed(() => blocksOf(props.job))
const isMeasuring = shallowRef(true)
const pages = shallowRef<Block[][]>([])
const galley = useTemplateRef('galley')
const blankBody = useTemplateRef('blankBody')

// The blocks are first set in one long unseen galley and measured, so the preview and the PDF break at the same places.
watch(
  blocks,
  async (current) => {
    isMeasuring.value = true
    await nextTick()
    // Only laying the text out makes the browser fetch the fonts that it needs.
    galley.value?.getBoundingClientRect()
    await document.fonts.ready
    if (current !== blocks.value || !galley.value) return

    const heightOf = (element: Element) => element.getBoundingClientRect().height
    pages.value = paginate(current, [...galley.value.children].map(heightOf), heightOf(blankBody.value!.parentElement!))
    isMeasuring.value = false
    await nextTick()
    emit('laidOut', pages.value.length)
  },
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <div v-if="isMeasuring" class="unseen" aria-hidden="true">
    <SheetPage :paper="job.order.paper" left="Left" right="Right" folio="1"><div ref="blankBody" /></SheetPage>
    <SheetPage :paper="job.order.paper" left="" right="" folio="">
      <div ref="galley"><SheetBlock v-for="(block, i) in blocks" :key="i" :block /></div>
    </SheetPage>
  </div>
  <SheetPage
    v-for="(page, i) in pages"
    :key="i"
    :style="{ zoom: scale }"
    :paper="job.order.paper"
    :left="job.campaign.name"
    :right="page[0]!.kind === 'title' ? 'Ward sheet' : page[0]!.section"
    :folio="`Page ${i + 1} of ${pages.length}`"
  >
    <SheetBlock v-for="(block, j) in page" :key="j" :block />
  </SheetPage>
</template>

<style scoped>
.unseen {
  position: fixed;
  top: 0;
  left: 0;
  visibility: hidden;
}
</style>
