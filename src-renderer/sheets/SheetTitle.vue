<script setup lang="ts">
defineProps<{ kicker: string; title: string; summary?: string }>()
</script>

<template>
  <div class="opening">
    <p class="label">{{ kicker }}</p>
    <h1>{{ title }}</h1>
    <p v-if="summary" class="small">{{ summary }}</p>
  </div>
</template>

<style scoped>
.opening {
  padding: 4mm 0 1.5mm;
}

.opening .label {
  color: var(--ward);
}

h1 {
  padding-bottom: 1mm;
  font: 600 26pt/1.08 var(--display);
}
</style>
