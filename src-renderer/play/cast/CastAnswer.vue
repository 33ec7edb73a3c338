<script setup lang="ts">
import { computed } from 'vue'
import { availableWithLoans, paymentText } from '#engine/casting/payment'
import { figure, percent } from '#engine/base/words'
import AnswerStat from '../../ui/AnswerStat.vue'
import VerdictPill from '../../ui/VerdictPill.vue'
import { useCast } from './cast-store'

const store = useCast()
const available = computed(() => store.payment && availableWithLoans(store.payment))
const saveSums = computed(() => {
  const { bonus, chance } = store.verdict.save
  return { "The target's bonus": bonus, 'Chance that the target saves': chance }
})
const headline = computed(() => {
  const { payment, canCast } = store
  return payment && (canCast || payment.short > 0 ? paymentText(payment) : 'Cannot be cast')
})
</script>

<template>
  <section v-if="store.payment && available" class="cluster answer" aria-label="Verdict">
    <AnswerStat
      label="P.P.E. / cost"
      :value="`${figure(available.value)} / ${figure(store.payment.cost)}`"
      :sums="{ Available: available, Cost: store.verdict.cost }"
    />
    <VerdictPill :is-good="store.canCast" :text="headline!" />
    <AnswerStat v-if="store.setup.spell" label="Actions" :sums="{ 'Actions to cast': store.verdict.actions }" />
    <template v-if="store.setup.spell?.defense === 'resisted'">
      <AnswerStat label="Save" :sums="{ 'Save against the spell': store.verdict.save.target }" />
      <AnswerStat label="Resisted" :value="percent(store.verdict.save.chance.value)" :sums="saveSums" />
    </template>
  </section>
</template>

<style scoped>
.answer {
  gap: 4px;
}
</style>
