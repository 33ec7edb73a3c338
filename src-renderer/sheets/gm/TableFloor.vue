<script setup lang="ts">
defineProps<{ name: string }>()
</script>

<template>
  <p>{{ name }}</p>
</template>

<style scoped>
p {
  padding: 1.6mm 0 0.4mm;
  border-bottom: 0.25mm solid var(--text);
  font: 600 10.5pt/1.2 var(--display);
}
</style>
