<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint?: string; fault?: string; hidesLabel?: boolean }>()
const id = useId()
</script>

<template>
  <div class="field">
    <label v-if="!hidesLabel" :for="id" class="hint clipped">{{ label }}</label>
    <slot
      :control="{
        id,
        'aria-label': hidesLabel ? label : undefined,
        'aria-invalid': Boolean(fault),
        'aria-describedby': fault || hint ? `${id}-more` : undefined,
      }"
    />
    <p v-if="fault" :id="`${id}-more`" class="hint error" role="alert">{{ fault }}</p>
    <p v-else-if="hint" :id="`${id}-more`" class="hint">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
}
</style>
