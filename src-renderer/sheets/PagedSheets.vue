<script setup lang="ts">
import { computed, provide, useTemplateRef, watch } from 'vue'
import type { SheetJob } from '#contract'
import { inkFor, SHEET_INK } from './sheet-ink'
import SheetPage from './SheetPage.vue'
import { useLayout } from './use-layout'

/** A preview fills the pages after these only as they are scrolled to. */
const PAGES_SHOWN_AT_ONCE = 6

const props = defineProps<{ job: SheetJob; isPreview?: boolean }>()
const emit = defineEmits<{ laidOut: [pages: number]; progress: [share: number] }>()

provide(
  SHEET_INK,
  computed(() => inkFor(props.job.order)),
)

const { layout, measuring } = useLayout(() => props.job, useTemplateRef('galley'))
watch(measuring, (now) => now && emit('progress', now.progress))
watch(layout, (now) => emit('laidOut', now!.pages.length), { flush: 'post' })
</script>

<template>
  <div v-if="measuring" class="unseen" aria-hidden="true">
    <SheetPage :order="job.order" left="Left" right="Right" folio="1">
      <div ref="galley">
        <div v-for="(block, i) in measuring.blocks" :key="i" class="block">
          <component :is="block.component" v-bind="block.props" />
        </div>
      </div>
    </SheetPage>
  </div>
  <template v-if="layout">
    <SheetPage
      v-for="(page, i) in layout.pages"
      :key="`${layout.edition} ${i}`"
      :order="layout.job.order"
      :left="layout.job.campaign.name"
      :right="page[0]!.block.section"
      :folio="`Page ${i + 1} of ${layout.pages.length}`"
      :is-lazy="isPreview && i >= PAGES_SHOWN_AT_ONCE"
    >
      <div v-for="({ block, scale }, j) in page" :key="j" class="block" :style="{ zoom: scale }">
        <component :is="block.component" v-bind="block.props" />
      </div>
    </SheetPage>
  </template>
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
