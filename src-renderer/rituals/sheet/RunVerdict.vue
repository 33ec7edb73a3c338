<script setup lang="ts">
import { computed } from 'vue'
import type { Headline } from '#engine/ritual/headlines'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { useSheetInk } from '../../sheets/sheet-ink'

/** The frame, in CSS pixels. */
const [WIDTH, TALLEST] = [688, 470]

const props = defineProps<{ words: string; headlines: Headline[]; diagram: Diagram }>()
const ink = useSheetInk()

const size = computed(() => {
  const { left, top, right, bottom } = props.diagram.bounds
  const scale = Math.min(0.85, WIDTH / (right - left), TALLEST / (bottom - top))
  return { scale, height: (bottom - top) * scale }
})
</script>

<template>
  <div>
    <dl>
      <div class="words">
        <dt class="label">Verdict</dt>
        <dd>{{ words }}</dd>
      </div>
      <div v-for="{ label, value } in headlines" :key="label">
        <dt class="label">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <!-- Print is sharper than a screen, so smaller letters can still be read. -->
    <PaperDiagram :diagram :ink :scale="size.scale * 1.4" :style="{ height: `${size.height}px` }" />
  </div>
</template>

<style scoped>
dl {
  display: flex;
  justify-content: space-between;
  gap: 4mm;
  margin: 1.5mm 0 2mm;
  padding: 2mm 4mm;
  border: 0.4mm solid var(--candle);
  border-radius: 2mm;
  background: var(--candle-wash);
}

dd {
  font-size: 11.5pt;
  font-weight: 600;
}

dl > :not(.words) {
  flex: none;
}
</style>
