<script setup lang="ts">
import { TriangleAlert, Zap } from '@lucide/vue'
import { computed } from 'vue'
import { counted, percent } from '#engine/base/words'
import { breakdownsOf, methodOf } from '#engine/site/odds/breakdown'
import { useActions } from '../../ui/actions'
import AnswerStat from '../../ui/AnswerStat.vue'
import VerdictPill from '../../ui/VerdictPill.vue'
import { useSite } from './site-store'
import { useOdds } from './walk/odds-store'
import { useWalk } from './walk/walk-store'

const store = useSite()
const walk = useWalk()
const chances = useOdds()
const actions = useActions()

const stats = computed(() => {
  const { answer } = chances
  return answer && walk.script?.steps.length ? breakdownsOf(answer.playable, answer.odds) : []
})

const headline = computed(() => {
  const count = (severity: string) => store.problems.filter((problem) => problem.severity === severity).length
  const parts = [
    count('error') && counted(count('error'), 'error'),
    count('warning') && counted(count('warning'), 'warning'),
  ]
  return parts.filter(Boolean).join(', ')
})
</script>

<template>
  <section v-if="store.setup" class="cluster answer" aria-label="Verdict">
    <AnswerStat
      v-for="{ label, title, total, detail } in stats"
      :key="label"
      :label
      :value="`${chances.answer!.odds.simulated ? '≈' : ''}${percent(total.value)}`"
      :sums="{ [title]: total }"
      :is-stale="chances.isStale"
    >
      <p class="hint">{{ detail }} For {{ walk.script!.name }}: {{ methodOf(chances.answer!.odds) }}.</p>
    </AnswerStat>
    <template v-if="stats.length === 0 && store.setup.wards.length > 0">
      <p v-if="walk.script!.steps.length > 0" class="hint">{{ chances.failure ?? 'Working out the odds…' }}</p>
      <button v-else class="link" @click="store.panel = 'walk'">Script a walk for the odds</button>
    </template>
    <VerdictPill
      v-if="store.setup.wards.length > 0"
      :is-good="!headline"
      :text="headline || 'No blunders'"
      :trouble-icon="TriangleAlert"
    />
    <button
      v-if="store.drawn.length > 0"
      class="button empower"
      title="A ward that is only drawn does nothing, so the odds leave it out"
      @click="actions.run('empower-all')"
    >
      <Zap /><span class="clipped">Empower {{ counted(store.drawn.length, 'ward') }}</span>
    </button>
  </section>
</template>

<style scoped>
.answer {
  min-width: 0;
  gap: 4px;
}

.empower {
  flex: 0 1 auto;
  min-width: 36px;
}
</style>
