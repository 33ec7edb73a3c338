<script setup lang="ts">
import { clamped } from '#engine/base/arithmetic'
import { beginGesture } from '../../../canvas/pointer'

const [LOWEST, HIGHEST, STEP] = [20, 65, 5]

/** As a percentage of the window's. */
const height = defineModel<number>({ required: true })
const resize = (to: number) => (height.value = clamped(to, LOWEST, HIGHEST))

function onPress(press: PointerEvent) {
  const before = height.value
  beginGesture(press, { drag: () => (at) => void resize(before + (100 * (press.clientY - at.y)) / innerHeight) })
}
</script>

<template>
  <div
    class="edge"
    role="separator"
    tabindex="0"
    aria-label="Height of the drawer"
    :aria-valuenow="Math.round(height)"
    :aria-valuemin="LOWEST"
    :aria-valuemax="HIGHEST"
    @pointerdown.prevent="onPress"
    @keydown.up.prevent="resize(height + STEP)"
    @keydown.down.prevent="resize(height - STEP)"
  />
</template>

<style scoped>
.edge {
  position: absolute;
  inset: 0 0 auto;
  height: 5px;
  cursor: ns-resize;
  touch-action: none;
}

.edge:hover,
.edge:active {
  background: var(--edge-strong);
}
</style>
