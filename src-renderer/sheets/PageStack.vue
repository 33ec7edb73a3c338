<script setup lang="ts">
import { computed, provide } from 'vue'
import { inkFor, SHEET_INK } from '../pictures/sheet-ink'
import { variablesOf } from '../canvas/ink'
import { ANCHOR_PAGES } from './block'
import SheetPage from './SheetPage.vue'
import type { SheetLayout } from './use-layout'

/** A preview fills the pages after these only as they are scrolled to. */
const PAGES_SHOWN_AT_ONCE = 6

const props = defineProps<{ layout: SheetLayout; isPreview: boolean }>()
const ink = computed(() => inkFor(props.layout.job.order))
provide(SHEET_INK, ink)
provide(
  ANCHOR_PAGES,
  computed(
    () => new Map(props.layout.pages.flatMap((page, i) => page.map(({ block }) => [block.anchor, i + 1] as const))),
  ),
)
</script>

<template>
  <div class="pages" :style="variablesOf(ink)">
    <SheetPage
      v-for="(page, i) in layout.pages"
      :id="`page-${i + 1}`"
      :key="`${layout.edition} ${i}`"
      :order="layout.job.order"
      :left="layout.job.campaign.name"
      :right="page[0]!.block.section"
      :folio="`Page ${i + 1} of ${layout.isWhole ? layout.pages.length : '…'}`"
      :is-lazy="isPreview && i >= PAGES_SHOWN_AT_ONCE"
    >
      <div v-for="({ block, scale }, j) in page" :key="j" class="block" :style="{ zoom: scale }">
        <component :is="block.component" v-bind="block.props" />
      </div>
    </SheetPage>
  </div>
</template>
