<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Offer } from './search'

const props = defineProps<{
  label: string
  /** What the typed text could become. */
  offers: Offer[]
  /** What Enter does when something matches. Without it, Enter takes the first offer. */
  takeMatch?: () => void
}>()
const query = defineModel<string>({ required: true })

function take(run: (() => void) | undefined) {
  if (!run) return
  run()
  query.value = ''
}

const onEnter = () => query.value.trim() && take(props.takeMatch ?? props.offers[0]?.run)
</script>

<template>
  <div>
    <input
      v-model="query"
      class="input"
      type="search"
      :aria-label="label"
      :placeholder="label"
      @keydown.enter="onEnter"
    />
    <button v-for="offer in offers" :key="offer.label" class="row" @click="take(offer.run)">
      <Plus class="note" /><span class="clipped">{{ offer.label }}</span>
    </button>
  </div>
</template>

<style scoped>
input + .row {
  margin-top: 4px;
}
</style>
