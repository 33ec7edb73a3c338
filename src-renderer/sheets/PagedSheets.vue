<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { SheetJob } from '#contract'
import PageStack from './PageStack.vue'
import MeasuringPage from './MeasuringPage.vue'
import { useLayout } from './use-layout'

const props = defineProps<{ job: SheetJob; isPreview?: boolean }>()
const emit = defineEmits<{ laidOut: [pages: number]; progress: [share: number] }>()

const measuringPage = useTemplateRef('measuringPage')
const { layout, progress } = useLayout(
  () => props.job,
  async (blocks) => measuringPage.value?.measure(blocks),
)
watch(
  progress,
  (share) => (share === undefined ? emit('laidOut', layout.value!.pages.length) : emit('progress', share)),
  { immediate: true, flush: 'post' },
)
</script>

<template>
  <MeasuringPage v-if="progress !== undefined" ref="measuringPage" :order="job.order" />
  <PageStack v-if="layout && (isPreview || layout.isWhole)" :layout :is-preview />
</template>
