<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import type { Falls } from '#engine/site/odds/going-down'
import HitPointsRequest from '../walk/HitPointsRequest.vue'
import { useSite } from '../site-store'
import ChanceFigure from './ChanceFigure.vue'

const MOST_NAMED = 4

const props = defineProps<{ falls: Falls }>()

const store = useSite()
const atRisk = computed(() => (props.falls.anyone?.total.value ? props.falls.each : []))
const named = computed(() => atRisk.value.slice(0, MOST_NAMED))
const others = computed(() => atRisk.value.length - named.value.length)
const stopAfter = (i: number) => (i === atRisk.value.length - 1 ? '.' : ',')
</script>

<template>
  <template v-if="falls.anyone && falls.each.length === 1">
    {{ falls.each[0]!.thing.name }} goes down <strong><ChanceFigure :chance="falls.each[0]!" /></strong> of the time.
  </template>
  <template v-else-if="falls.anyone">
    Someone goes down <strong><ChanceFigure :chance="falls.anyone" /></strong> of the time{{ named.length ? ':' : '.' }}
    <template v-for="(fall, i) in named" :key="fall.thing.id">
      <span class="together">{{ fall.thing.name }} <ChanceFigure :chance="fall" />{{ stopAfter(i) }}</span>
      {{ ' ' }}
    </template>
    <button v-if="others > 0" class="dotted" @click="store.pane = 'Odds'">and {{ figure(others) }} more.</button>
  </template>
  {{ ' ' }}<HitPointsRequest :falls />
</template>

<style scoped>
.together {
  display: inline-block;
}
</style>
