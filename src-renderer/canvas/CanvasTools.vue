<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { offerActions } from '../ui/actions'
import IconButton from '../ui/IconButton.vue'
import type { Camera } from './camera'

const ZOOM_STEP = 1.3

const props = defineProps<{ camera: Camera; fitLabel: string }>()

offerActions([
  { menu: 'View', group: 'canvas', id: 'fit', label: props.fitLabel, accelerator: 'F', run: props.camera.fit },
])
</script>

<!-- The buttons in the corner of a `.canvas-frame`. -->
<template>
  <div class="tools card cluster">
    <IconButton label="Zoom out" :icon="ZoomOut" @click="camera.zoom(1 / ZOOM_STEP)" />
    <IconButton label="Zoom in" :icon="ZoomIn" @click="camera.zoom(ZOOM_STEP)" />
    <IconButton :label="fitLabel" :icon="Maximize" @click="camera.fit" />
    <slot />
  </div>
</template>

<style scoped>
.tools {
  position: absolute;
  top: 8px;
  right: 8px;
  flex-direction: column;
  gap: 0;
  padding: 2px;
}
</style>
