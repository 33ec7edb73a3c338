<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'

defineProps<{ label: string; align: 'start' | 'end' }>()
</script>

<!-- The `figure` slot is a button, which opens the sum that is the default slot. -->
<template>
  <PopoverRoot>
    <PopoverTrigger as-child title="Show the sum"><slot name="figure" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating" :align :side-offset="6" :collision-padding="12" :aria-label="label">
        <div class="sum stack"><slot /></div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.sum {
  gap: 12px;
  width: 420px;
  padding: 8px 6px 8px 12px;
  user-select: text;
}
</style>
