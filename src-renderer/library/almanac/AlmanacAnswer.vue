<script setup lang="ts">
import { computed } from 'vue'
import { worthOf } from '#engine/ley/almanac'
import { instantText } from '#engine/sky/dates'
import { skyOver } from '#engine/sky/sky-over'
import { skyText } from '#engine/sky/spans'
import AnswerStat from '../../forms/explain/AnswerStat.vue'
import { useAlmanac } from './almanac-store'

const almanac = useAlmanac()
const sky = computed(() => skyOver(almanac.skySetup, almanac.now))
const worth = computed(() => worthOf(sky.value, almanac.nexus, almanac.rules))
</script>

<template>
  <section class="cluster" aria-label="The sky now">
    <div class="now" role="status">
      <p class="eyebrow clipped">Now at {{ almanac.location.name }}</p>
      <p class="clipped">
        <strong class="figure">{{ instantText(almanac.now, almanac.calendar) }}</strong> {{ skyText(sky) }}
      </p>
    </div>
    <AnswerStat
      :label="almanac.yieldLabel"
      :says="
        (amount) =>
          `Under this sky, ${almanac.nexusText} gives ${amount} P.P.E. ${almanac.rules.leyDraw === 'd20' ? 'for each ley point' : 'a melee round'}.`
      "
      :sums="{ [`${almanac.yieldLabel} at ${almanac.nexusText}`]: worth.yield }"
    />
    <AnswerStat
      label="Rift"
      :says="(chance) => `Under this sky, the chance that a rift opens at ${almanac.nexusText} is ${chance}.`"
      :sums="{ [`Chance of a rift at ${almanac.nexusText}`]: worth.riftChance }"
    />
  </section>
</template>

<style scoped>
.now {
  min-width: 0;
  max-width: 36vw;
  padding-inline: 10px;
}

strong {
  margin-right: 6px;
  font-size: 16px;
  font-weight: 600;
  line-height: 1.25;
}
</style>
