<script setup lang="ts">
import './columns.css'

defineProps<{ title: string }>()
</script>

<template>
  <div class="columns-of-symbols">
    <h2>{{ title }}</h2>
    <span v-for="label in ['P.P.E.', 'Drawn in', 'Power words']" :key="label" class="label">{{ label }}</span>
  </div>
</template>

<style scoped>
.columns-of-symbols {
  align-items: baseline;
  padding-top: 3mm;
  border-bottom: 0.25mm solid var(--ward);
}

h2 {
  grid-column: span 3;
  font: 600 13pt/1.25 var(--display);
}

.label {
  white-space: nowrap;
}
</style>
