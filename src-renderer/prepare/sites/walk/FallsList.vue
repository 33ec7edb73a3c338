<script setup lang="ts">
import { hitPointsText, type Falls } from '#engine/site/odds/going-down'
import ChanceFigure from '../sentences/ChanceFigure.vue'
import { useSite } from '../site-store'
import ChanceRow from './ChanceRow.vue'
import HitPointsRequest from './HitPointsRequest.vue'

defineProps<{ falls: Falls; most: number }>()

const store = useSite()
</script>

<template>
  <ul v-if="falls.anyone" class="stack falls" aria-label="Chance of going down">
    <ChanceRow
      v-for="fall in falls.each.slice(0, most)"
      :key="fall.thing.id"
      :name="fall.thing.name"
      :detail="hitPointsText(fall.thing)"
      :chance="fall.total.value"
      :odds="fall"
      @pick="store.select('things', fall.thing.id)"
    >
      <template #figure><ChanceFigure :chance="fall" /></template>
    </ChanceRow>
    <ChanceRow
      v-if="falls.each.length > 1"
      name="Any of them"
      :chance="falls.anyone.total.value"
      :odds="falls.anyone"
      @pick="store.selectThings(falls.each.map(({ thing }) => thing.id))"
    >
      <template #figure><ChanceFigure :chance="falls.anyone" /></template>
    </ChanceRow>
  </ul>
  <p v-if="falls.unknown.length > 0"><HitPointsRequest :falls /></p>
  <p v-else-if="!falls.anyone" class="hint">Nothing on this walk does damage to an intruder.</p>
</template>

<style scoped>
.falls {
  --bar: var(--danger);
}
</style>
