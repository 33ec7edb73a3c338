<script setup lang="ts">
import { describeBoost } from '#engine/ley/boost'
import { zonesUnder, type Zone } from '#engine/ley/map'
import ExplainedText from '../../forms/explain/ExplainedText.vue'
import { strengthOf } from '../../pictures/map/paint-ground'
import { useLeyMap } from './map-store'

const maps = useLeyMap()
const nameOf = ({ around, feet }: Zone) => (feet > 0 ? `near ${around}` : around)
</script>

<!-- What the map's shades do to a spell. -->
<template>
  <ul class="cluster" aria-label="Zones">
    <li v-for="zone in zonesUnder(maps.rules)" :key="nameOf(zone)" class="cluster figure">
      <span class="swatch" :style="{ '--strength': `${strengthOf(zone)}%` }" />
      <ExplainedText :label="`Zone: ${nameOf(zone)}`" :says="() => describeBoost(zone.boost)" :rule="zone.boost.rule">
        {{ nameOf(zone) }} ×{{ zone.boost.range }}
      </ExplainedText>
    </li>
  </ul>
</template>

<style scoped>
ul {
  flex: none;
  gap: 12px;
  margin-right: 16px;
  font-size: 12px;
}

li {
  gap: 5px;
}

.swatch {
  width: 14px;
  height: 14px;
  border: 1px solid var(--edge-strong);
  border-radius: 3px;
  background: color-mix(in srgb, var(--ley) var(--strength), var(--ground));
}
</style>
