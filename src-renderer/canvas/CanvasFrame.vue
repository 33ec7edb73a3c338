<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import ActionMenu from '../ui/ActionMenu.vue'
import { offerActions } from '../ui/actions'
import IconButton from '../ui/IconButton.vue'
import type { Canvas } from './canvas'

const ZOOM_STEP = 1.3

/** `menu` names the groups of actions in its context menu. */
const props = defineProps<{ canvas: Canvas; label: string; fitLabel: string; menu?: string[]; legend?: string }>()
const emit = defineEmits<{ keydown: [KeyboardEvent] }>()
const host = useTemplateRef('host')
onMounted(() => host.value!.append(props.canvas.container))

offerActions([
  { menu: 'View', group: 'canvas', id: 'fit', label: props.fitLabel, accelerator: 'F', run: props.canvas.fit },
])
</script>

<!-- A canvas, with its buttons in one corner and its legend in another. The slot takes more buttons. -->
<template>
  <div class="canvas-frame">
    <ActionMenu :groups="menu ?? []">
      <div
        ref="host"
        class="canvas-host"
        role="img"
        tabindex="-1"
        :aria-label="label"
        @keydown="emit('keydown', $event)"
      />
    </ActionMenu>
    <div class="tools card cluster">
      <IconButton label="Zoom out" :icon="ZoomOut" @click="canvas.zoom(1 / ZOOM_STEP)" />
      <IconButton label="Zoom in" :icon="ZoomIn" @click="canvas.zoom(ZOOM_STEP)" />
      <IconButton :label="fitLabel" :icon="Maximize" @click="canvas.fit" />
      <slot />
    </div>
    <p v-if="legend" class="canvas-legend hint">{{ legend }}</p>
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
