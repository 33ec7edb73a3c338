<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue'
import type { Component } from 'vue'

defineProps<{ isGood: boolean; text: string; troubleIcon?: Component }>()
</script>

<!-- The answer in a word or two, in the top bar. -->
<template>
  <p class="pill cluster figure" :class="isGood ? 'good' : 'warning'" role="status">
    <component :is="isGood ? CircleCheck : (troubleIcon ?? CircleX)" />{{ text }}
  </p>
</template>

<style scoped>
.pill {
  gap: 6px;
  margin-inline: 4px;
  padding: 5px 12px 5px 9px;
  border-radius: 16px;
  background: var(--danger-wash);
  font-weight: 600;
}

.good {
  background: var(--ready-wash);
}
</style>
