<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '#engine/base/words'
import { methodOf, type ChanceBreakdown } from '#engine/site/odds/breakdown'
import ExplainedText from '../../../forms/explain/ExplainedText.vue'
import { useOdds } from '../walk/odds-store'

const props = defineProps<{ breakdown: ChanceBreakdown }>()

const chances = useOdds()
const odds = computed(() => chances.answer!.odds)
const chance = computed(() => percent(props.breakdown.total.value))

function says() {
  const { title, detail } = props.breakdown
  const method = odds.value.simulated ? `simulated: ${methodOf(odds.value)}` : 'exact'
  return `${title} on ${chance.value} of the walks by this script. ${detail} The odds are ${method}.`
}
</script>

<template>
  <ExplainedText
    :label="breakdown.label"
    :says
    :total="breakdown.total"
    rule="T4"
    :class="{ stale: chances.isStale }"
    :aria-busy="chances.isStale"
    :data-stat="breakdown.label"
  >
    {{ `${odds.simulated ? '≈' : ''}${chance}` }}
  </ExplainedText>
</template>
