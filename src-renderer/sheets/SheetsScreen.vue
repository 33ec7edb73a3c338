<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import type { Paper } from '#engine/sheets/order'
import { rowsOf } from '#engine/campaign/table'
import { counted } from '#engine/explain/words'
import { useOpenCampaign } from '../campaign/open-campaign'
import { offerActions } from '../shell/actions'
import { ask } from '../shell/bridge'
import { useNotices } from '../shell/notices'
import { useScreen } from '../shell/screen'
import EmptyState from '../ui/EmptyState.vue'
import CheckField from '../ui/fields/CheckField.vue'
import type { Choice } from '../ui/fields/choices'
import SegmentField from '../ui/fields/SegmentField.vue'
import PanelSection from '../ui/PanelSection.vue'
import { LIBRARY, useSheetChoice } from './sheet-choice'
import PagedSheets from './PagedSheets.vue'

const PAPER_CHOICES: Choice<Paper>[] = [
  { value: 'letter', label: 'Letter' },
  { value: 'a4', label: 'A4' },
]
/** The wider paper and its margins, in CSS pixels. */
const PAGE_WIDTH = 870

const bench = useOpenCampaign()
const choice = useSheetChoice()
const screen = useScreen()
const { width } = useElementSize(useTemplateRef('desk'))

const job = computed(() => ({ campaign: bench.campaign, order: choice.order }))
const hasContent = computed(() => choice.order.sites.length > 0 || choice.order.hasLibrary)
const paper = computed(() => ({ value: choice.paper, set: (next: Paper) => (choice.paper = next) }))
const pages = ref(0)
const isBusy = ref(false)
const isEnabled = () => hasContent.value && !isBusy.value

async function whileBusy(work: () => Promise<void>) {
  isBusy.value = true
  await work().finally(() => (isBusy.value = false))
}

const print = () => whileBusy(() => ask('print', job.value))

const exportPdf = () =>
  whileBusy(async () => {
    const [only, ...others] = choice.order.sites
    const subject = only !== undefined && others.length === 0 ? bench.campaign.sites.byId.get(only)! : bench.campaign
    const path = await ask('exportPdf', job.value, `${subject.name} wards`)
    if (path) useNotices().show({ message: `Exported to ${path}` })
  })

const where = { menu: 'File', group: 'sheets', isEnabled } as const
offerActions([
  { ...where, id: 'print', label: 'Print…', accelerator: 'CmdOrCtrl+P', run: print },
  { ...where, id: 'export-pdf', label: 'Export PDF…', accelerator: 'CmdOrCtrl+Shift+P', run: exportPdf },
])
</script>

<template>
  <div class="screen sheets">
    <section class="panel" aria-label="What to print">
      <div class="scrolling">
        <PanelSection title="Paper"
          ><SegmentField label="Paper" :bound="paper" :choices="PAPER_CHOICES"
        /></PanelSection>
        <PanelSection title="Include">
          <CheckField
            v-for="{ id, name } in rowsOf(bench.campaign.sites)"
            :key="id"
            :label="name"
            :bound="choice.tickOf(id)"
          />
          <CheckField label="The library of phrases" :bound="choice.tickOf(LIBRARY)" />
        </PanelSection>
      </div>
      <div class="padded stack">
        <p v-if="hasContent" class="hint" role="status">{{ isBusy ? 'Working…' : counted(pages, 'page') }}</p>
        <button class="button primary" :disabled="!isEnabled()" @click="exportPdf"><FileDown />Export PDF…</button>
        <button class="button" :disabled="!isEnabled()" @click="print"><Printer />Print…</button>
      </div>
    </section>
    <div ref="desk" class="desk scrolling" role="region" aria-label="Preview" tabindex="0">
      <PagedSheets v-if="hasContent" :job :scale="Math.min(1.1, width / PAGE_WIDTH) || 1" @laid-out="pages = $event" />
      <EmptyState v-else title="Nothing to print" text="Tick a site on the left, or compose a ward first.">
        <button class="button primary" @click="screen.go('Wards')">Go to the ward composer</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.sheets {
  grid-template-columns: 256px minmax(0, 1fr);
}

.desk > :deep(.sheet-page) {
  margin: 20px auto;
  box-shadow: var(--shadow);
}
</style>
