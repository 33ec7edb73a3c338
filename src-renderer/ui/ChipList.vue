<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ label: string; names: string[] }>()
defineEmits<{ remove: [index: number] }>()
</script>

<template>
  <ul v-if="names.length > 0" class="cluster wrapping" :aria-label="label">
    <li v-for="(name, i) in names" :key="i" class="cluster">
      <span class="clipped">{{ name }}</span>
      <button :aria-label="`Remove ${name}`" data-removes @click="$emit('remove', i)"><X /></button>
    </li>
  </ul>
</template>

<style scoped>
li {
  gap: 2px;
  padding: 1px 4px 1px 9px;
  border-radius: 12px;
  background: var(--hover);
}

button {
  display: flex;
  color: var(--muted);
}

svg {
  width: 13px;
}
</style>
