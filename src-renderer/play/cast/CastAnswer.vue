<script setup lang="ts">
import { computed } from 'vue'
import { availableWithLoans, paymentText } from '#engine/casting/payment'
import { counted, figure, percent } from '#engine/base/words'
import AnswerStat from '../../forms/explain/AnswerStat.vue'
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
      :says="
        () =>
          `The spell costs ${figure(store.payment!.cost)} P.P.E., and the caster can find ${figure(available!.value)}.`
      "
      rule="C8"
      :value="`${figure(available.value)} / ${figure(store.payment.cost)}`"
      :sums="{ Available: available, Cost: store.verdict.cost }"
    />
    <VerdictPill :is-good="store.canCast" :text="headline!" />
    <AnswerStat
      v-if="store.setup.spell"
      label="Actions"
      :says="() => `Casting it takes ${counted(store.verdict.actions.value, 'action')}.`"
      rule="C1"
      :sums="{ 'Actions to cast': store.verdict.actions }"
    />
    <template v-if="store.setup.spell?.defense === 'resisted'">
      <AnswerStat
        label="Save"
        :says="(target) => `To save against the spell, a target must roll ${target} or more on a d20, with his bonus.`"
        rule="C2"
        :sums="{ 'Save against the spell': store.verdict.save.target }"
      />
      <AnswerStat
        label="Resisted"
        :says="(chance) => `This target makes his save ${chance} of the time.`"
        rule="C2"
        :value="percent(store.verdict.save.chance.value)"
        :sums="saveSums"
      />
    </template>
  </section>
</template>

<style scoped>
.answer {
  gap: 4px;
}
</style>
