<script setup lang="ts">
import { Pentagon } from '@lucide/vue'
import { computed } from 'vue'
import FloorBar from '../floors/FloorBar.vue'
import LineUpBar from '../floors/LineUpBar.vue'
import { useSite } from '../site-store'

defineProps<{ hint?: string }>()

const store = useSite()
const isOutlining = computed(() => store.tool === 'outline')
</script>

<!-- Along the foot of the plan: its floors and the tool that draws it, and over them what to do with the pointer. -->
<template>
  <div class="stack plan-tools">
    <LineUpBar v-if="store.tool === 'line-up'" class="line-up" />
    <p v-else-if="hint" class="hint clipped">{{ hint }}</p>
    <div class="cluster tools" role="group" aria-label="Drawing tools">
      <FloorBar />
      <button class="button" :aria-pressed="isOutlining" @click="store.tool = isOutlining ? undefined : 'outline'">
        <Pentagon />Outline a room
      </button>
    </div>
  </div>
</template>

<style scoped>
.plan-tools {
  position: absolute;
  bottom: 8px;
  left: 16px;
  max-width: calc(100% - 200px);
  align-items: start;
  gap: 6px;
  pointer-events: none;
}

.line-up,
.tools {
  max-width: 100%;
  pointer-events: auto;
}

.hint {
  max-width: 100%;
  padding: 2px 6px;
  border-radius: 4px;
  background: var(--ground);
}

.button[aria-pressed='true'] {
  border-color: var(--text);
  background: var(--selected);
}
</style>
