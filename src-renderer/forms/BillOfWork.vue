<script setup lang="ts">
import { computed } from 'vue'
import type { Site } from '#engine/campaign/records/site'
import { counted } from '#engine/base/words'
import { setUpSite } from '#engine/site/setup'
import { billOf } from '#engine/site/bill'
import { activationsText, daysText, makerText, silverText, ingredientText } from '#engine/site/bill-words'
import { useEditor } from '../state/editor'
import AnswerStat from '../ui/AnswerStat.vue'
import SumBlock from '../ui/SumBlock.vue'
import { reveal } from '../state/reveal'

const props = defineProps<{ site: Site }>()
const editor = useEditor()
const bills = computed(() => billOf(editor.campaign, setUpSite(editor.campaign, props.site).wards))
</script>

<!-- It fits a side panel or a wide drawer. -->
<template>
  <section class="stack" aria-label="Bill of work">
    <p v-if="bills.length === 0" class="hint">Put a ward on something, and what it takes to make is reckoned here.</p>
    <article v-for="bill in bills" :key="bill.maker?.id ?? ''" :aria-label="makerText(bill)">
      <h3>
        {{ makerText(bill) }}
        <span v-if="bill.waiting > 0" class="hint">{{ counted(bill.waiting, 'ward') }} still to empower</span>
      </h3>
      <div class="cluster wrapping figures">
        <AnswerStat label="Activations" :value="activationsText(bill)">
          <SumBlock v-if="bill.dailyLimit" title="Daily limit" :total="bill.dailyLimit" />
          <SumBlock title="Activations" :total="bill.activations" />
        </AnswerStat>
        <AnswerStat
          label="Days to empower"
          :value="daysText(bill)"
          :tone="(bill.days ?? 2) > 1 ? 'warning' : undefined"
        >
          <p>{{ counted(bill.activations.value, 'activation') }} divided by the maker's daily limit, and rounded up.</p>
          <SumBlock v-if="bill.dailyLimit" title="Daily limit" :total="bill.dailyLimit" />
        </AnswerStat>
        <AnswerStat label="P.P.E." :sums="{ 'P.P.E. to empower': bill.ppe }" />
        <AnswerStat
          label="Working time"
          :sums="{
            'Drawn or carved, as each is marked': bill.time,
            'If all were drawn': bill.timeToDraw,
            'If all were carved': bill.timeToCarve,
          }"
        />
        <AnswerStat label="Silver" :value="silverText(bill)" :sums="{ 'True names, each in silver': bill.silver }" />
      </div>
      <ul aria-label="Components">
        <li v-for="(ingredient, i) in bill.ingredients.filter(ingredientText)" :key="i">
          {{ ingredient.count }} × {{ ingredient.symbol }}:
          <span :class="ingredient.rarity === 'very rare' ? 'warning' : 'note'">{{ ingredientText(ingredient) }}</span>
        </li>
      </ul>
    </article>
    <button v-if="bills.length > 0" class="link" @click="reveal({ list: 'effects' })">
      Record what each symbol is drawn in
    </button>
  </section>
</template>

<style scoped>
article {
  overflow-wrap: anywhere;
}

h3 {
  font-size: 13px;
}

h3 .hint {
  margin-left: 4px;
  font-weight: 400;
}

.cluster.figures {
  gap: 0;
  margin: 4px -10px;
}

ul {
  columns: 260px;
}
</style>
