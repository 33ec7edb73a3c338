<script setup lang="ts">
import { FileDown, Image, Printer } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { counted } from '#engine/base/words'
import { isEmptyOrder } from '#engine/sheets/chapters'
import { progressText } from '#engine/sheets/progress'
import { useEditor } from '../state/editor'
import { offerActions } from '../ui/actions'
import { useScreen } from '../state/screen'
import EmptyState from '../ui/EmptyState.vue'
import PagedSheets from './PagedSheets.vue'
import { exportWard, PICTURE_TYPES } from '../pictures/ward/export-ward'
import { usePrinting } from './printing'
import { useSheetChoice } from './sheet-choice'
import SheetOptions from './SheetOptions.vue'

/** The wider paper and its margins, in CSS pixels. */
const PAGE_WIDTH = 870

const editor = useEditor()
const choice = useSheetChoice()
const printing = usePrinting()
const screen = useScreen()
const desk = useTemplateRef('desk')
const { width } = useElementSize(desk)

const job = computed(() => ({ campaign: editor.campaign, order: choice.order }))
const hasContent = computed(() => !isEmptyOrder(editor.campaign, choice.order))
const isOneWard = computed(() => choice.order.ward !== undefined && !['key', 'ritual'].includes(choice.order.kind))
const progress = ref<number | undefined>(0)
const pages = ref(0)
const isLayingOut = computed(() => hasContent.value && progress.value !== undefined)
const status = computed(() =>
  progress.value === undefined
    ? counted(pages.value, 'page')
    : progressText({ stage: 'laying-out', share: progress.value }),
)

function onLaidOut(count: number) {
  pages.value = count
  progress.value = undefined
}

watch(
  () => choice.order.kind,
  () => desk.value?.scrollTo(0, 0),
)

const isEnabled = () => hasContent.value && !printing.isBusy
const print = () => printing.print(job.value)
const exportPdf = () => printing.exportPdf(job.value)

const where = { menu: 'File', group: 'sheets', isEnabled } as const
offerActions([
  { ...where, id: 'print', label: 'Print…', accelerator: 'CmdOrCtrl+P', run: print },
  { ...where, id: 'export-pdf', label: 'Export PDF…', accelerator: 'CmdOrCtrl+Shift+P', run: exportPdf },
])
</script>

<template>
  <div class="screen without-details">
    <section class="panel" aria-label="What to print">
      <div class="scrolling"><SheetOptions /></div>
      <div class="padded stack">
        <p v-if="hasContent" class="hint" role="status" aria-label="Pages" :aria-busy="isLayingOut">{{ status }}</p>
        <div v-if="isOneWard" class="columns">
          <button v-for="type in PICTURE_TYPES" :key="type" class="button" @click="exportWard(job, type)">
            <Image />{{ type.toUpperCase() }}…
          </button>
        </div>
        <button class="button primary" :disabled="!hasContent" :aria-disabled="printing.isBusy" @click="exportPdf">
          <FileDown />Export PDF…
        </button>
        <button class="button" :disabled="!hasContent" :aria-disabled="printing.isBusy" @click="print">
          <Printer />Print…
        </button>
      </div>
    </section>
    <div
      ref="desk"
      class="desk scrolling"
      role="region"
      aria-label="Preview"
      tabindex="0"
      :aria-busy="isLayingOut"
      :style="{ '--scale': Math.min(1.25, width / PAGE_WIDTH) || 1 }"
    >
      <PagedSheets v-if="hasContent" :job is-preview @progress="progress = $event" @laid-out="onLaidOut" />
      <EmptyState v-else-if="choice.order.kind === 'ritual'" title="Nothing to print" text="Plan a ritual first.">
        <button class="button primary" @click="screen.go('Rituals')">Go to the rituals</button>
      </EmptyState>
      <EmptyState v-else title="Nothing to print" text="Choose something else on the left, or compose a ward first.">
        <button class="button primary" @click="screen.go('Wards')">Go to the ward composer</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
/* Unlike a disabled button, it keeps the focus while its sheets are made. */
[aria-disabled='true'] {
  opacity: 0.45;
}

.desk {
  overflow-x: hidden;
}

/* Scaled as a picture, since a zoom would wrap its lines differently from the PDF's. */
.desk > :deep(.pages > .sheet-page) {
  margin: 20px 0 calc(20px + var(--page-height) * (var(--scale) - 1)) calc(50% - var(--page-width) / 2);
  box-shadow: var(--shadow);
  scale: var(--scale);
  transform-origin: top;
  content-visibility: auto;
}

.desk > :deep(.pages > .sheet-page + .sheet-page) {
  margin-top: 0;
}
</style>
