<script setup lang="ts">
import type { Bound } from '../../../ui/fields/binding'
import { OPTIONAL_WORDS } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'

/** `name` is the GM's own. */
defineProps<{ bound: Bound<string | undefined>; name: string }>()
</script>

<template>
  <div class="cluster named">
    <TypedField class="grow" label="Name for the players" :bound :as="OPTIONAL_WORDS" placeholder="Only its kind" />
    <button class="button beside-field" :title="`Tell them “${name}”`" @click="bound.set(name)">Use mine</button>
  </div>
</template>

<style scoped>
.named {
  align-items: start;
}
</style>
