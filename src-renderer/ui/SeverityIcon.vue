<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue'

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info }

defineProps<{ severity: keyof typeof ICONS }>()
</script>

<template>
  <component :is="ICONS[severity]" :class="severity" role="img" :aria-label="severity" />
</template>
