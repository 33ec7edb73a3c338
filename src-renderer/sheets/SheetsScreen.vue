<script setup lang="ts">
import { useElementSize, watchDebounced } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { counted } from '#engine/base/words'
import { isEmptyOrder } from '#engine/sheets/chapters'
import { progressText } from '#engine/sheets/progress'
import { useScreen } from '../state/screen'
import { useActions } from '../ui/actions'
import EmptyState from '../ui/EmptyState.vue'
import BookletEditor from './booklet/BookletEditor.vue'
import PagedSheets from './PagedSheets.vue'
import { useSheetChoice } from './sheet-choice'
import SheetOptions from './SheetOptions.vue'

/** The wider paper and its margins, in CSS pixels. */
const PAGE_WIDTH = 870
/** A booklet is laid out afresh when the typing of its notes pauses, and not for each letter. */
const TYPING_MILLISECONDS = 300

const choice = useSheetChoice()
const screen = useScreen()
const desk = useTemplateRef('desk')
const { width } = useElementSize(desk)

const isBooklet = computed(() => choice.order.kind === 'booklet')
const job = shallowRef(choice.job)
watchDebounced(
  () => choice.job,
  (next) => (job.value = next),
  { debounce: () => (isBooklet.value ? TYPING_MILLISECONDS : 0) },
)
const hasContent = computed(() => !isEmptyOrder(job.value.campaign, job.value.order))
const progress = ref<number | undefined>(0)
const pages = ref(0)
const isLayingOut = computed(() => job.value !== choice.job || (hasContent.value && progress.value !== undefined))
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
</script>

<template>
  <div class="screen" :class="{ 'without-details': !(isBooklet && choice.booklet) }">
    <section class="panel" aria-label="What to print">
      <div class="scrolling"><SheetOptions /></div>
      <p v-if="hasContent" class="hint padded" role="status" aria-label="Pages" :aria-busy="isLayingOut">
        {{ status }}
      </p>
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
      <EmptyState
        v-else-if="isBooklet && choice.booklet"
        title="An empty booklet"
        text="Add the evening’s rituals and sites on the right."
      />
      <EmptyState
        v-else-if="isBooklet"
        title="No booklet yet"
        text="Put an evening’s rituals and sites in order, with your notes, as one PDF."
      >
        <button class="button primary" @click="useActions().run('new-record')">New booklet</button>
      </EmptyState>
      <EmptyState
        v-else-if="choice.order.kind === 'diabolist'"
        title="Whose sheet?"
        text="Choose a person on the left."
      />
      <EmptyState v-else title="Nothing to print" text="Choose something else on the left, or compose a ward first.">
        <button class="button primary" @click="screen.go('Wards')">Go to the ward composer</button>
      </EmptyState>
    </div>
    <BookletEditor v-if="isBooklet && choice.booklet" :booklet="choice.booklet" />
  </div>
</template>

<style scoped>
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
