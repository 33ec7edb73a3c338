<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { NUMBER } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import { useLineUp } from './line-up-store'

const lineUp = useLineUp()
const root = useTemplateRef('root')
watch(
  () => lineUp.corners.length,
  () => root.value?.querySelector('input')?.select(),
  { flush: 'post' },
)
</script>

<template>
  <form ref="root" class="card cluster" aria-label="Line up the picture" @submit.prevent="lineUp.finish">
    <p v-if="lineUp.corners.length === 0">Click a corner of a square in the picture’s own grid.</p>
    <p v-else-if="lineUp.corners.length === 1">Click another. The further off, the truer the fit.</p>
    <template v-else>
      <p>How many squares apart are they, across or down, whichever is more?</p>
      <TypedField class="count" label="Squares apart" :bound="lineUp.squares" :as="NUMBER" hides-label />
      <button class="button primary">Line up</button>
    </template>
    <button type="button" class="button" @click="lineUp.end">Cancel</button>
  </form>
</template>

<style scoped>
form {
  padding: 6px 6px 6px 12px;
  box-shadow: var(--shadow);
}

.count {
  flex: none;
  width: 64px;
}
</style>
