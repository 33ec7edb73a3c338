<script setup lang="ts">
import type { Bound } from './binding'

defineProps<{ label: string; bound: Bound<boolean> }>()
</script>

<template>
  <label class="cluster">
    <input type="checkbox" :checked="bound.value" @change="bound.set(!bound.value)" />
    <span class="clipped">{{ label }}</span>
  </label>
</template>
