<script setup lang="ts">
import { computed } from 'vue'
import { counted, figure, timeSpan } from '#engine/base/words'
import type { MakerBill } from '#engine/site/bill'
import { activationsText, daysText, makerText, silverText, ingredientText } from '#engine/site/bill-words'
import FigureBand from '../FigureBand.vue'

const props = defineProps<{ bill: MakerBill }>()

const figures = computed(() => {
  const { bill } = props
  return {
    Activations: activationsText(bill),
    'Days to empower': daysText(bill),
    'P.P.E.': figure(bill.ppe.value),
    'Working time': timeSpan(bill.time.value),
    Silver: silverText(bill),
  }
})
</script>

<template>
  <article>
    <header>
      <h3>{{ makerText(bill) }}</h3>
      <p class="small">
        <template v-if="bill.waiting > 0">{{ counted(bill.waiting, 'ward') }} still to empower. </template>
        All drawn, {{ timeSpan(bill.timeToDraw.value) }}; all carved, {{ timeSpan(bill.timeToCarve.value) }}.
      </p>
    </header>
    <FigureBand :figures />
    <ul>
      <li v-for="(ingredient, i) in bill.ingredients" :key="i" :class="{ rare: ingredient.rarity !== 'plain' }">
        <span>{{ ingredient.count }} × {{ ingredient.symbol }}</span>
        <span class="leader" />
        <span>{{ ingredientText(ingredient) }}</span>
      </li>
    </ul>
  </article>
</template>

<style scoped>
article {
  padding-top: 2.5mm;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 4mm;
}

h3 {
  font: 600 13pt/1.2 var(--display);
}

ul {
  columns: 2;
  gap: 8mm;
  padding: 0 3.5mm;
  font-size: 8.5pt;
}

li {
  display: flex;
  align-items: baseline;
  gap: 1.5mm;
  padding: 0.5mm 0;
  break-inside: avoid;
}

li > :first-child {
  flex: none;
  max-width: 55%;
}

.rare {
  font-weight: 600;
}

/* It is also the line on which to write a substance that is not on record. */
.leader {
  flex: 1;
  border-bottom: 0.15mm solid var(--edge-strong);
}
</style>
