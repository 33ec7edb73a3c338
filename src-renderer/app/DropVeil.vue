<script setup lang="ts">
import { dropHints, useFileDrops } from '../ui/file-drops'

const isHovering = useFileDrops()
</script>

<template>
  <div v-if="isHovering" class="veil stack">
    <p v-for="hint in dropHints()" :key="hint" class="title floating">Drop {{ hint }}</p>
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 30;
  inset: 8px;
  align-items: center;
  justify-content: end;
  padding-bottom: 104px;
  border: 2px dashed var(--text);
  border-radius: 12px;
  /* What a file is aimed at must stay in sight. */
  background: color-mix(in srgb, var(--ground) 25%, transparent);
  pointer-events: none;
}

.title {
  padding: 4px 14px;
}
</style>
