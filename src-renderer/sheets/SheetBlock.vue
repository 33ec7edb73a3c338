<script setup lang="ts">
import type { Block } from './blocks'
import WardCard from './WardCard.vue'

defineProps<{ block: Block }>()
</script>

<template>
  <div v-if="block.kind === 'title'" class="block opening">
    <h1>{{ block.section }}</h1>
    <p class="small">{{ block.summary }}</p>
    <p v-if="block.notes" class="notes">{{ block.notes }}</p>
  </div>
  <div v-else class="block">
    <h2 v-if="block.isFirstOnBearer">
      {{ block.ward.setup.bearer.name }} <span class="small">{{ block.ward.setup.bearer.kind }}</span>
    </h2>
    <WardCard v-bind="block.ward" />
  </div>
</template>

<style scoped>
/* Padding, not margin, so that a block's measured height is all that it takes. */
.block {
  padding-top: 2.5mm;
}

h1 {
  font: 600 25pt/1.1 var(--display);
}

.opening .small {
  margin-top: 1mm;
}

.notes {
  margin-top: 1mm;
  font: 11pt/1.25 var(--display);
  white-space: pre-line;
}

h2 {
  padding: 1mm 0 1.2mm;
  color: var(--accent);
  font: 600 15pt/1.15 var(--display);
}
</style>
