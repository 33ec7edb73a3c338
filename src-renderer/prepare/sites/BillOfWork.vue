<script setup lang="ts">
import { computed } from 'vue'
import { counted, figure, workText } from '#engine/base/words'
import { billOf, type MakerBill } from '#engine/site/bill'
import { activationsText, daysText, ingredientText, makerText, silverText } from '#engine/site/bill-words'
import ExplainedText from '../../forms/explain/ExplainedText.vue'
import { useEditor } from '../../state/editor'
import { reveal } from '../../state/reveal'
import { useSite } from './site-store'

const [editor, store] = [useEditor(), useSite()]
const bills = computed(() => billOf(editor.campaign, store.setup!.wards))

function figuresOf(bill: MakerBill) {
  const { activations, dailyLimit, ppe, time, timeToDraw, timeToCarve, silver } = bill
  const wards = counted(activations.value, 'ward')
  const pace = dailyLimit ? `${makerText(bill)} can empower ${figure(dailyLimit.value)} a day` : 'they have no maker'
  return [
    {
      label: 'Activations',
      text: activationsText(bill),
      says: `Empowering a ward takes one activation, however long it is. This is ${wards}, and ${pace}.`,
      total: activations,
      rule: 'W11',
    },
    {
      label: 'Days to empower',
      text: daysText(bill),
      says: `This is ${wards}, and ${pace}. A part of a day counts as one.`,
      total: dailyLimit,
      rule: 'W11',
    },
    {
      label: 'P.P.E.',
      text: figure(ppe.value),
      says: `Empowering ${wards} would cost ${figure(ppe.value)} P.P.E. Nobody is charged while you prepare.`,
      total: ppe,
      rule: 'W11',
    },
    {
      label: 'Working time',
      text: workText(time.value),
      says: `This is with each ward drawn or carved as it is marked. All drawn would take ${workText(timeToDraw.value)}, and all carved ${workText(timeToCarve.value)}.`,
      total: time,
      rule: 'W12',
    },
    {
      label: 'Silver',
      text: silverText(bill),
      says: `True names are written in silver, and these wards have ${counted(silver.value, 'name')}.`,
      total: silver,
      rule: 'W9',
    },
  ] as const
}
</script>

<template>
  <div class="stack">
    <p v-if="bills.length === 0" class="note">Put a ward on something, and what it takes to make is reckoned here.</p>
    <article v-for="bill in bills" :key="bill.maker?.id ?? ''" class="stack" :aria-label="makerText(bill)">
      <h3>
        {{ makerText(bill) }}
        <span v-if="bill.waiting > 0" class="hint">{{ counted(bill.waiting, 'ward') }} still to empower</span>
      </h3>
      <dl>
        <div v-for="{ label, text, says, total, rule } in figuresOf(bill)" :key="label">
          <dt class="eyebrow">{{ label }}</dt>
          <dd>
            <ExplainedText
              :class="{ energy: label === 'P.P.E.' }"
              :label
              :says="() => says"
              :total
              :rule
              :data-stat="label"
            >
              {{ text }}
            </ExplainedText>
          </dd>
        </div>
      </dl>
      <ul aria-label="Components">
        <li v-for="(ingredient, i) in bill.ingredients.filter(ingredientText)" :key="i">
          {{ ingredient.count }} × {{ ingredient.symbol }}:
          <span :class="ingredient.rarity === 'very rare' ? 'warning' : 'note'">{{ ingredientText(ingredient) }}</span>
        </li>
      </ul>
    </article>
    <p v-if="bills.length > 0">
      <button class="link" @click="reveal({ list: 'effects' })">Record what each symbol is drawn in</button>
    </p>
  </div>
</template>

<style scoped>
h3 {
  font-size: 14px;
  overflow-wrap: anywhere;
}

h3 .hint {
  margin-left: 4px;
  font-weight: 400;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
}

dd {
  font-size: 17px;
}
</style>
