<script setup lang="ts">
import type { Total } from '#engine/rules/total'
import { amountIn } from '#engine/base/words'
import RuleNotes from '../../forms/explain/RuleNotes.vue'
import SumBlock from '../../ui/SumBlock.vue'
import SumPopover from '../../ui/SumPopover.vue'

defineProps<{ title: string; total: Total }>()
</script>

<!-- A number in a table. It opens to its sum. -->
<template>
  <SumPopover :label="title" align="end">
    <template #figure="{ opener }">
      <button
        v-bind="opener"
        class="amount figure"
        :class="{ note: total.value === 0 }"
        :aria-label="`${title}: ${amountIn(total.unit, total.value)}`"
      >
        {{ amountIn(total.unit, total.value) }}
      </button>
    </template>
    <SumBlock :title :total />
    <RuleNotes :totals="[total]" />
  </SumPopover>
</template>

<style scoped>
.amount {
  padding: 2px 6px;
  border-radius: 4px;
  text-align: right;
}

.amount:hover {
  background: var(--hover);
}
</style>
