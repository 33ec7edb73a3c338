<script setup lang="ts">
import { computed } from 'vue'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { PAPER_INK } from '../../canvas/ink'
import { useSheetInk } from '../sheet-ink'

const props = defineProps<{ diagram: Diagram }>()
const ink = useSheetInk()

const aspectRatio = computed(() => {
  const { left, top, right, bottom } = props.diagram.bounds
  return (right - left) / (bottom - top)
})
</script>

<template>
  <PaperDiagram class="plan" :class="{ gray: ink !== PAPER_INK }" :diagram :ink :style="{ aspectRatio }" />
</template>

<style scoped>
.plan {
  margin-top: 3mm;
  overflow: hidden;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}

/* The GM's own floor plan. */
.gray :deep(image) {
  filter: grayscale(1);
}
</style>
