<script setup lang="ts">
defineProps<{ title: string; mark?: string; aside?: string }>()
</script>

<template>
  <div class="heading">
    <span v-if="mark" class="mark">{{ mark }}</span>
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

.mark {
  flex: none;
  min-width: 6.6mm;
  padding: 0 1mm;
  border: 0.4mm solid var(--ward);
  border-radius: 3.3mm;
  background: var(--ward-wash);
  font: 600 9.5pt/5.8mm var(--plain);
  text-align: center;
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
