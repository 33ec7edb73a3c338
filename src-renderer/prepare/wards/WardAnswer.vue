<script setup lang="ts">
import { computed } from 'vue'
import { amountIn, figure, timeSpan } from '#engine/base/words'
import { durationText } from '#engine/ward/appraisal'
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
const damage = computed(() => store.appraisal?.damage)
</script>

<template>
  <section v-if="store.appraisal" class="cluster" aria-label="Figures">
    <AnswerStat label="Save" :value="figure(store.appraisal.saveTarget.value)">
      <SumBlock title="Save against the ward" :total="store.appraisal.saveTarget" />
    </AnswerStat>
    <AnswerStat
      label="Radius"
      :value="
        store.appraisal.phrase.hasArea ? amountIn(store.appraisal.radius.unit, store.appraisal.radius.value) : 'None'
      "
    >
      <SumBlock title="Radius" :total="store.appraisal.radius" />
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
    <AnswerStat label="Duration" :value="durationText(store.appraisal.duration)">
      <SumBlock
        v-if="store.appraisal.duration.kind === 'timed'"
        title="Duration"
        :total="store.appraisal.duration.total"
      />
      <p v-else>{{ UNTIMED[store.appraisal.duration.kind] }}</p>
    </AnswerStat>
    <AnswerStat label="P.P.E." :value="figure(store.appraisal.ppe.value)">
      <SumBlock title="P.P.E. to empower" :total="store.appraisal.ppe" />
    </AnswerStat>
    <AnswerStat label="Time to draw" :value="timeSpan(store.appraisal.timeToDraw.value)">
      <SumBlock title="Time to draw" :total="store.appraisal.timeToDraw" />
      <SumBlock title="Time to carve" :total="store.appraisal.timeToCarve" />
    </AnswerStat>
  </section>
</template>
