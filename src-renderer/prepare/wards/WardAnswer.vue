<script setup lang="ts">
import { computed } from 'vue'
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
const verdict = computed(() => store.verdict)
const damage = computed(() => verdict.value?.damage)
</script>

<template>
  <section v-if="verdict" class="cluster" aria-label="Figures">
    <AnswerStat label="Save" :sums="{ 'Save against the ward': verdict.saveTarget }" />
    <AnswerStat
      label="Radius"
      :value="verdict.phrase.hasArea ? undefined : 'None'"
      :sums="{ Radius: verdict.radius }"
    />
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
    <AnswerStat label="Duration" :value="durationText(verdict.duration)">
      <SumBlock v-if="verdict.duration.kind === 'timed'" title="Duration" :total="verdict.duration.total" />
      <p v-else>{{ UNTIMED[verdict.duration.kind] }}</p>
    </AnswerStat>
    <AnswerStat label="P.P.E." :sums="{ 'P.P.E. to empower': verdict.ppe }" />
    <AnswerStat
      label="Time to draw"
      :sums="{ 'Time to draw': verdict.timeToDraw, 'Time to carve': verdict.timeToCarve }"
    />
  </section>
</template>
