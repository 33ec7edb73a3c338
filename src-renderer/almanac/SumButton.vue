<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import type { Total } from '#engine/explain/total'
import { amountIn } from '#engine/explain/words'
import SumBlock from '../ui/SumBlock.vue'

defineProps<{ title: string; total: Total }>()
</script>

<!-- A number in a table. It opens to its sum. -->
<template>
  <PopoverRoot>
    <PopoverTrigger
      class="amount figure"
      :class="{ note: total.value === 0 }"
      :aria-label="`${title}: ${amountIn(total.unit, total.value)}`"
      title="Show the sum"
    >
      {{ amountIn(total.unit, total.value) }}
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="floating" align="end" :side-offset="4" :collision-padding="12" :aria-label="title">
        <SumBlock class="sum" :title :total />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.amount {
  padding: 2px 6px;
  border-radius: 4px;
  text-align: right;
}

.amount:hover,
.amount[data-state='open'] {
  background: var(--hover);
}

.sum {
  width: 380px;
  padding: 8px 6px 8px 12px;
}
</style>
