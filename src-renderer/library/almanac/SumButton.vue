<script setup lang="ts">
import { computed } from 'vue'
import type { Total } from '#engine/rules/total'
import { amountIn } from '#engine/base/words'
import ExplainedText from '../../forms/explain/ExplainedText.vue'
import { useAlmanac } from './almanac-store'

const props = defineProps<{ of: 'yield' | 'rift' | 'available'; total: Total }>()
const almanac = useAlmanac()

const amount = computed(() => amountIn(props.total.unit, props.total.value))
const label = computed(
  () => ({ yield: almanac.yieldLabel, rift: 'Chance of a rift', available: 'Available' })[props.of],
)

function says(): string {
  if (props.of === 'available') return `Begun then, the ritual has ${amount.value} P.P.E. to pay for its spell.`
  if (props.of === 'rift') return `Under this sky, the chance that a rift opens is ${amount.value}.`
  const each = almanac.rules.leyDraw === 'd20' ? 'for each ley point that he spends' : 'a round'
  return `Under this sky, a mage at ${almanac.nexusText} draws ${amount.value} P.P.E. ${each}.`
}
</script>

<!-- A number in a table. It opens to what it means, and to its sum. -->
<template>
  <ExplainedText
    :label
    :says
    :total
    :class="['figure', total.value === 0 ? 'note' : { energy: of !== 'rift' }]"
    style="padding: 2px 6px; text-align: right"
    :aria-label="`${label}: ${amount}`"
  >
    {{ amount }}
  </ExplainedText>
</template>
