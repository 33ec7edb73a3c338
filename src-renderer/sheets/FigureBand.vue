<script setup lang="ts">
defineProps<{ figures: Record<string, string> }>()
</script>

<!-- A few headline figures, each under its label, across the page. -->
<template>
  <dl>
    <div v-for="(value, label) in figures" :key="label">
      <dt class="label">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  justify-content: space-between;
  gap: 5mm;
  margin: 1.2mm 0 2mm;
  padding: 1.8mm 3.5mm;
  border: 0.25mm solid var(--ward);
  border-radius: 2mm;
  background: var(--ward-wash);
}

dd {
  font-size: 11.5pt;
}
</style>
