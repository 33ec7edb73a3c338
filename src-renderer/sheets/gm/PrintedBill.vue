<script setup lang="ts">
import { computed } from 'vue'
import { counted, figure, workText } from '#engine/base/words'
import type { MakerBill } from '#engine/site/bill'
import { activationsText, daysText, makerText, silverText, ingredientText } from '#engine/site/bill-words'

const props = defineProps<{ bill: MakerBill }>()

const figures = computed(() => {
  const { bill } = props
  return {
    Activations: activationsText(bill),
    'To empower': daysText(bill),
    'P.P.E.': figure(bill.ppe.value),
    'Working time': workText(bill.time.value),
    Silver: silverText(bill),
  }
})
</script>

<template>
  <article>
    <h3>{{ makerText(bill) }}</h3>
    <dl>
      <div v-for="(value, label) in figures" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <ul>
      <li v-for="(ingredient, i) in bill.ingredients" :key="i" :class="{ rare: ingredient.rarity !== 'plain' }">
        {{ ingredient.count }} × {{ [ingredient.symbol, ingredientText(ingredient)].filter(Boolean).join(': ') }}
      </li>
    </ul>
    <p>
      All drawn, {{ workText(bill.timeToDraw.value) }}; all carved, {{ workText(bill.timeToCarve.value) }}.
      <template v-if="bill.waiting > 0">{{ counted(bill.waiting, 'ward') }} still to empower.</template>
    </p>
  </article>
</template>

<style scoped>
article,
ul,
dl,
dl > div {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 4mm;
}

article {
  justify-content: space-between;
  padding-top: 1.5mm;
  font-size: 7.5pt;
}

h3 {
  font: 600 11pt/1.2 var(--display);
}

dl > div {
  gap: 1mm;
}

dt,
p {
  color: var(--muted);
  font-size: 7pt;
}

ul,
p {
  width: 100%;
}

.rare {
  font-weight: 600;
}
</style>
