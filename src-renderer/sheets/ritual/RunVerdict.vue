<script setup lang="ts">
import { computed } from 'vue'
import type { Diagram } from '../../canvas/diagram'
import { PAPER_INK } from '../../canvas/ink'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import FigureBand from '../FigureBand.vue'
import { useSheetInk } from '../../pictures/sheet-ink'

/** CSS pixels to each that the diagram was lettered for. */
const REDUCTION = 0.8

const props = defineProps<{ figures: Record<string, string>; diagram: Diagram & { scale: number } }>()
const ink = useSheetInk()

const height = computed(() => {
  const { bounds, scale } = props.diagram
  return `${(bounds.bottom - bounds.top) * scale * REDUCTION}px`
})
</script>

<template>
  <div>
    <FigureBand class="band" :figures />
    <PaperDiagram :class="{ gray: ink !== PAPER_INK }" :diagram :ink :scale="diagram.scale" :style="{ height }" />
  </div>
</template>

<style scoped>
/* Gold is for wards. */
.band {
  --ward: var(--edge-strong);
  --ward-wash: transparent;
}

/* Only the verdict, which comes first, may wrap. */
.band > :deep(div + div) {
  flex: none;
}

/* Portraits. */
.gray :deep(image) {
  filter: grayscale(1);
}
</style>
