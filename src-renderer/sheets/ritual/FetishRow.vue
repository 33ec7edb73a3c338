<script setup lang="ts">
import type { FetishFacts } from '#engine/sheets/fight'

defineProps<FetishFacts>()
</script>

<template>
  <div class="fetish">
    <p>{{ name }}</p>
    <strong>{{ contents }}</strong>
    <p>{{ locks }}</p>
  </div>
</template>

<style scoped>
.fetish {
  display: grid;
  grid-template-columns: 36mm 30mm minmax(0, 1fr);
  gap: 2mm;
  padding: 0.9mm 0;
  border-bottom: 0.15mm solid var(--edge);
}

strong {
  color: var(--energy);
}
</style>
