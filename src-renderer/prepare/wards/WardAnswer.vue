<script setup lang="ts">
import { computed } from 'vue'
import { amountIn, figure, timeSpan } from '#engine/base/words'
import { durationText } from '#engine/ward/verdict'
import { damageText } from '#engine/ward/damage'
import type { Duration } from '#engine/ward/numbers'
import AnswerStat from '../../ui/AnswerStat.vue'
import RuleTag from '../../ui/RuleTag.vue'
import SumBlock from '../../ui/SumBlock.vue'
import { useWard } from './ward-store'

const UNTIMED: Record<Exclude<Duration['kind'], 'timed'>, string> = {
  permanent: 'Permanence keeps it for good (W8).',
  instant: 'This effect does its harm at once (W3).',
  none: 'There is no effect to last.',
  unlisted: 'This effect has no duration yet. Enter one under Effect, on the right.',
}

const store = useWard()
const damage = computed(() => store.verdict?.damage)
</script>

<template>
  <section v-if="store.verdict" class="cluster" aria-label="Figures">
    <AnswerStat label="Save" :value="figure(store.verdict.saveTarget.value)">
      <SumBlock title="Save against the ward" :total="store.verdict.saveTarget" />
    </AnswerStat>
    <AnswerStat
      label="Radius"
      :value="store.verdict.phrase.hasArea ? amountIn(store.verdict.radius.unit, store.verdict.radius.value) : 'None'"
    >
      <SumBlock title="Radius" :total="store.verdict.radius" />
    </AnswerStat>
    <AnswerStat
      v-if="damage"
      label="Damage"
      :value="damage.notation + (damage.isPerRound ? ' a round' : '') + (damage.isSample ? ' (sample)' : '')"
    >
      <p>
        <strong>{{ damageText(damage) }}</strong>
      </p>
      <ul>
        <li v-for="{ label, rule } in damage.steps" :key="rule + label" class="cluster">
          <span class="grow">{{ label }}</span><RuleTag :rule shows-source />
        </li>
      </ul>
      <p v-if="damage.isSample" class="hint">
        These dice are a sample of our own. Replace them from your book, under Effect.
      </p>
    </AnswerStat>
    <AnswerStat label="Duration" :value="durationText(store.verdict.duration)">
      <SumBlock v-if="store.verdict.duration.kind === 'timed'" title="Duration" :total="store.verdict.duration.total" />
      <p v-else>{{ UNTIMED[store.verdict.duration.kind] }}</p>
    </AnswerStat>
    <AnswerStat label="P.P.E." :value="figure(store.verdict.ppe.value)">
      <SumBlock title="P.P.E. to empower" :total="store.verdict.ppe" />
    </AnswerStat>
    <AnswerStat label="Time to draw" :value="timeSpan(store.verdict.timeToDraw.value)">
      <SumBlock title="Time to draw" :total="store.verdict.timeToDraw" />
      <SumBlock title="Time to carve" :total="store.verdict.timeToCarve" />
    </AnswerStat>
  </section>
</template>
