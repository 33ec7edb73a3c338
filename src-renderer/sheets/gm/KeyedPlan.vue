<script setup lang="ts">
import { computed, inject } from 'vue'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { PAPER_INK } from '../../canvas/ink'
import { IS_MEASURING } from '../block'
import { useSheetInk } from '../../pictures/sheet-ink'

const props = defineProps<{ diagram: Diagram }>()
const ink = useSheetInk()
const isMeasuring = inject(IS_MEASURING, false)

const aspectRatio = computed(() => {
  const { left, top, right, bottom } = props.diagram.bounds
  return (right - left) / (bottom - top)
})
</script>

<template>
  <div class="plan" :class="{ gray: ink !== PAPER_INK }" :style="{ aspectRatio }">
    <PaperDiagram v-if="!isMeasuring" :diagram :ink />
  </div>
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

.plan > * {
  position: absolute;
  inset: 0;
}

/* The GM's own floor plan. */
.gray :deep(image) {
  filter: grayscale(1);
}
</style>
