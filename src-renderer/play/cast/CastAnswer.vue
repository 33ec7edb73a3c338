<script setup lang="ts">
import { computed } from 'vue'
import { availableWithLoans, paymentText } from '#engine/casting/payment'
import { figure, percent } from '#engine/base/words'
import AnswerStat from '../../ui/AnswerStat.vue'
import SumBlock from '../../ui/SumBlock.vue'
import VerdictPill from '../../ui/VerdictPill.vue'
import { useCast } from './cast-store'

const store = useCast()
const available = computed(() => store.payment && availableWithLoans(store.payment))
const headline = computed(() => {
  const { payment, canCast } = store
  return payment && (canCast || payment.short > 0 ? paymentText(payment) : 'Cannot be cast')
})
</script>

<template>
  <section v-if="store.payment && available" class="cluster answer" aria-label="Verdict">
    <AnswerStat label="P.P.E. / cost" :value="`${figure(available.value)} / ${figure(store.payment.cost)}`">
      <SumBlock title="Available" :total="available" />
      <SumBlock title="Cost" :total="store.verdict.cost" />
    </AnswerStat>
    <VerdictPill :is-good="store.canCast" :text="headline!" />
    <template v-if="store.setup.spell">
      <AnswerStat label="Actions" :value="figure(store.verdict.actions.value)">
        <SumBlock title="Actions to cast" :total="store.verdict.actions" />
      </AnswerStat>
      <template v-if="store.setup.spell.defense === 'resisted'">
        <AnswerStat label="Save" :value="figure(store.verdict.save.target.value)">
          <SumBlock title="Save against the spell" :total="store.verdict.save.target" />
        </AnswerStat>
        <AnswerStat label="Resisted" :value="percent(store.verdict.save.chance.value)">
          <SumBlock title="The target's bonus" :total="store.verdict.save.bonus" />
          <SumBlock title="Chance that the target saves" :total="store.verdict.save.chance" />
        </AnswerStat>
      </template>
    </template>
  </section>
</template>

<style scoped>
.answer {
  gap: 4px;
}
</style>
