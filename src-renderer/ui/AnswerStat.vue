<script setup lang="ts">
import { amountIn } from '#engine/base/words'
import type { Total } from '#engine/rules/total'
import SumBlock from './SumBlock.vue'
import SumPopover from './SumPopover.vue'

defineProps<{
  label: string
  /** Absent where it is simply the first of the sums. */
  value?: string
  /** By their titles. */
  sums?: Record<string, Total>
  isStale?: boolean
  hidesLabel?: boolean
  tone?: 'good' | 'energy' | 'warning' | 'error'
}>()

const amountOf = ([first]: Total[]) => amountIn(first!.unit, first!.value)
</script>

<!-- One figure of the answer in the top bar. It opens to its sums, and then to the slot. -->
<template>
  <SumPopover :label align="start">
    <template #figure="{ opener }">
      <button v-bind="opener" class="stat" :class="{ bare: hidesLabel }" :aria-busy="isStale">
        <span v-if="!hidesLabel" class="eyebrow">{{ label }}</span>
        <span class="value figure" :class="tone">{{ value ?? amountOf(Object.values(sums!)) }}</span>
      </button>
    </template>
    <SumBlock v-for="(total, title) in sums" :key="title" :title :total />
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
  font-weight: 400;
  line-height: 1.25;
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
