<script setup lang="ts">
import { dropHints, useFileDrops } from '../ui/file-drops'

const isHovering = useFileDrops()
</script>

<template>
  <div v-if="isHovering" class="veil stack">
    <p v-for="hint in dropHints()" :key="hint" class="title">Drop {{ hint }}</p>
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 30;
  inset: 8px;
  align-items: center;
  justify-content: center;
  border: 2px dashed var(--energy);
  border-radius: 12px;
  background: color-mix(in srgb, var(--ground) 88%, transparent);
  pointer-events: none;
}
</style>
