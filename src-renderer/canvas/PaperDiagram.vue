<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { svgOf, type Diagram } from './diagram'
import type { Ink } from './ink'

const props = defineProps<{ diagram: Diagram; ink?: Ink; scale?: number }>()
const frame = useTemplateRef('frame')
watchPostEffect(() => frame.value?.replaceChildren(svgOf(props.diagram, props.ink, props.scale)))
</script>

<!-- A diagram as vectors, as large as fits the size that this element is given. -->
<template>
  <div ref="frame" class="diagram" />
</template>

<style scoped>
.diagram > :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
