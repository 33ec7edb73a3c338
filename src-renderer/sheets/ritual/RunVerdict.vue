<script setup lang="ts">
import { computed } from 'vue'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import FigureBand from '../FigureBand.vue'
import { useSheetInk } from '../../pictures/sheet-ink'

/** The frame, in CSS pixels. */
const [WIDTH, TALLEST] = [688, 470]

const props = defineProps<{ figures: Record<string, string>; diagram: Diagram }>()
const ink = useSheetInk()

const size = computed(() => {
  const { left, top, right, bottom } = props.diagram.bounds
  const scale = Math.min(0.85, WIDTH / (right - left), TALLEST / (bottom - top))
  return { scale, height: (bottom - top) * scale }
})
</script>

<template>
  <div>
    <FigureBand class="band" :figures />
    <!-- Print is sharper than a screen, so smaller letters can still be read. -->
    <PaperDiagram :diagram :ink :scale="size.scale * 1.4" :style="{ height: `${size.height}px` }" />
  </div>
</template>

<style scoped>
/* Only the verdict, which comes first, may wrap. */
.band > :deep(div + div) {
  flex: none;
}
</style>
