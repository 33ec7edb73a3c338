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
const named = computed(() => props.falls.each.slice(0, MOST_NAMED))
const others = computed(() => props.falls.each.length - named.value.length)
</script>

<template>
  <template v-if="falls.anyone && falls.each.length === 1">
    {{ named[0]!.thing.name }} goes down <strong><ChanceFigure :chance="named[0]!" /></strong> of the time.
  </template>
  <template v-else-if="falls.anyone">
    Someone goes down <strong><ChanceFigure :chance="falls.anyone" /></strong> of the time<template
      v-if="falls.anyone.total.value > 0"
      ><template v-for="(fall, i) in named" :key="fall.thing.id"
        >{{ i === 0 ? ':' : ',' }} {{ fall.thing.name }}&nbsp;<ChanceFigure :chance="fall" /></template
      ><template v-if="others > 0"
        >, and <button class="dotted" @click="store.pane = 'Odds'">{{ figure(others) }} more</button></template
      ></template
    >.
  </template>
  {{ ' ' }}<HitPointsRequest :falls />
</template>
