<script setup lang="ts">
import { computed } from 'vue'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { useSheetInk } from '../sheet-ink'

/** The most room that a plan takes, in CSS pixels. */
const ROOM = { width: 680, height: 440 }

const props = defineProps<{ diagram: Diagram }>()
const ink = useSheetInk()

const size = computed(() => {
  const { left, top, right, bottom } = props.diagram.bounds
  const scale = Math.min(ROOM.width / (right - left), ROOM.height / (bottom - top))
  return { scale, height: `${(bottom - top) * scale}px` }
})
</script>

<template>
  <PaperDiagram class="plan" :diagram :ink :scale="size.scale" :style="{ height: size.height }" />
</template>

<style scoped>
.plan {
  margin-top: 3mm;
  overflow: hidden;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}
</style>
