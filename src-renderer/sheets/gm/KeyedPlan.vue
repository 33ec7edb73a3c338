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
  width: 100%;
  max-height: 200mm;
  margin-top: 3mm;
  contain: strict;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}

.plan > :deep(svg) {
  position: absolute;
}

/* The GM's own floor plan. */
.gray :deep(image) {
  filter: grayscale(1);
}
</style>
