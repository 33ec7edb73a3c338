<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue'
import { computed } from 'vue'
import { figure, percent } from '#engine/explain/words'
import { methodText } from '#engine/ritual/odds'
import { balanceText, castingTimeText } from '#engine/ritual/verdict'
import AnswerStat from '../ui/AnswerStat.vue'
import SumBlock from '../ui/SumBlock.vue'
import { useRitual } from './ritual-store'

const store = useRitual()

const headline = computed(() => {
  const { verdict, setup } = store
  if (!verdict || !setup?.spell) return 'No spell yet'
  if (verdict.castable) return `Can be cast, ${balanceText(verdict)}`
  return verdict.available.value < verdict.cost.value ? balanceText(verdict) : 'Cannot be cast'
})
</script>

<template>
  <section v-if="store.setup && store.verdict" class="verdict" aria-label="Verdict">
    <AnswerStat
      label="P.P.E. / cost"
      :value="`${figure(store.verdict.available.value)} / ${figure(store.verdict.cost.value)}`"
      :is-stale="store.isStale"
    >
      <SumBlock title="Available" :total="store.verdict.available" :lines-of-mage="store.linesOfMage" />
      <SumBlock title="Cost" :total="store.verdict.cost" />
    </AnswerStat>
    <p class="headline cluster figure" :class="store.verdict.castable ? 'good' : 'warning'" role="status">
      <component :is="store.verdict.castable ? CircleCheck : CircleX" />{{ headline }}
    </p>
    <AnswerStat
      label="Success"
      :value="store.odds ? `${store.odds.simulated ? '≈' : ''}${percent(store.odds.success.value)}` : '–'"
      :is-stale="store.areOddsStale"
    >
      <template v-if="store.odds">
        <SumBlock title="Chance of success" :total="store.odds.success" />
        <p class="hint">Over every roll of the dice pools, length and threat: {{ methodText(store.odds) }}.</p>
      </template>
      <p v-else class="error">{{ store.failure }}</p>
    </AnswerStat>
    <AnswerStat label="Save" :value="figure(store.verdict.saveTarget.value)" :is-stale="store.isStale">
      <SumBlock title="Save against the spell" :total="store.verdict.saveTarget" />
    </AnswerStat>
    <AnswerStat label="Time" :value="castingTimeText(store.verdict)" :is-stale="store.isStale">
      <SumBlock title="Casting time" :total="store.verdict.castingTime" />
      <p class="hint">In melee rounds: {{ store.verdict.lengths.map(({ rounds }) => rounds).join(', ') }}.</p>
      <SumBlock title="Gathering from donors beforehand" :total="store.verdict.gatheringTime" />
    </AnswerStat>
    <AnswerStat label="Rift" :value="percent(store.verdict.riftChance.value)" :is-stale="store.isStale">
      <SumBlock title="Chance of a rift" :total="store.verdict.riftChance" />
    </AnswerStat>
  </section>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: 4px;
}

.headline {
  gap: 6px;
  margin-right: 8px;
  padding: 5px 12px 5px 9px;
  border-radius: 16px;
  background: var(--candle-wash);
  font-weight: 600;
}

.headline.good {
  background: var(--ley-wash);
}
</style>
