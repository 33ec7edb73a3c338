<script setup lang="ts">
import type { Line, Total } from '#engine/rules/total'
import { amountIn } from '#engine/base/words'
import SumLines from './SumLines.vue'

defineProps<{ title: string; total: Total; linesOfMage?: (id: string) => Line[] | undefined }>()
</script>

<template>
  <section :aria-label="title">
    <h3 class="cluster">
      <span class="grow">{{ title }}</span>
      <span class="figure">{{ amountIn(total.unit, total.value) }}</span>
    </h3>
    <SumLines :lines="total.lines" :unit="total.unit" :lines-of-mage />
  </section>
</template>

<style scoped>
h3 {
  margin-bottom: 2px;
  padding: 2px 6px 4px 0;
  border-bottom: 1px solid var(--edge);
  font-size: 13px;
}
</style>
