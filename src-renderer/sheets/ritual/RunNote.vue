<script setup lang="ts">
import type { RuleId } from '#engine/rules/catalog'

defineProps<{ rule: RuleId; text: string }>()
</script>

<template>
  <p class="run-note">
    <span class="small">{{ rule }}</span>
    <span>{{ text }}</span>
  </p>
</template>

<style scoped>
.run-note {
  display: grid;
  grid-template-columns: 7mm minmax(0, 1fr);
  align-items: baseline;
  padding-top: 1.2mm;
}
</style>
