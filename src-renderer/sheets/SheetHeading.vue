<script setup lang="ts">
defineProps<{ title: string; aside?: string }>()
</script>

<template>
  <div class="heading">
    <h2>{{ title }}</h2>
    <span class="line" />
    <span v-if="aside" class="label">{{ aside }}</span>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 2.5mm;
  padding-top: 4.5mm;
}

h2 {
  font: 600 15.5pt/1.12 var(--display);
}

.line {
  flex: 1;
  border-top: 0.25mm solid var(--ward);
}

.label {
  flex: none;
}
</style>
