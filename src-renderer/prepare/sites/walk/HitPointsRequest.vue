<script setup lang="ts">
import { listedInBrief } from '#engine/base/words'
import type { Falls } from '#engine/site/odds/going-down'
import { focusInCard } from '../card-focus'
import { useSite } from '../site-store'

const props = defineProps<{ falls: Falls }>()

const store = useSite()

function ask() {
  store.select('things', props.falls.unknown[0]!.id)
  return focusInCard('[data-hit-points] input')
}
</script>

<template>
  <span v-if="falls.unknown.length > 0">
    Will it kill
    {{
      listedInBrief(
        falls.unknown.map(({ name }) => name),
        3,
        'or',
      )
    }}? <button class="link" @click="ask">Give hit points</button>.
  </span>
</template>

<style scoped>
.link {
  font-size: inherit;
}
</style>
