<script setup lang="ts">
import SumPopover from './SumPopover.vue'

defineProps<{
  label: string
  value: string
  isStale?: boolean
  hidesLabel?: boolean
  tone?: 'good' | 'warning' | 'error'
}>()
</script>

<!-- One figure of the answer in the top bar. It opens to its sum, which is the slot. -->
<template>
  <SumPopover :label align="start">
    <template #figure="{ opener }">
      <button v-bind="opener" class="stat" :class="{ bare: hidesLabel }" :aria-busy="isStale">
        <span v-if="!hidesLabel" class="eyebrow">{{ label }}</span>
        <span class="value figure" :class="tone">{{ value }}</span>
      </button>
    </template>
    <slot />
  </SumPopover>
</template>

<style scoped>
.stat {
  display: flex;
  flex: none;
  flex-direction: column;
  padding: 3px 10px;
  border-radius: var(--radius);
}

.stat:hover {
  background: var(--hover);
}

.eyebrow {
  font-size: 10px;
}

.value {
  font-size: 16px;
  font-weight: 600;
  line-height: 1.25;
}

.bare {
  margin-left: -4px;
  padding: 0 4px;
}

.bare .value {
  font: inherit;
}

/* Most answers come too soon for the fade to begin. Fading by opacity would make a new layer for every key. */
[aria-busy='true'] > .value {
  color: var(--edge-strong);
  transition: color 0.15s 0.1s;
}
</style>
