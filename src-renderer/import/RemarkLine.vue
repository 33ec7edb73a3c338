<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue'
import type { Remark } from '#engine/import/grid'

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info }

defineProps<{ remark: Remark; isClipped?: boolean }>()
</script>

<template>
  <p class="cluster" :title="isClipped ? remark.message : undefined">
    <component :is="ICONS[remark.severity]" :class="remark.severity" role="img" :aria-label="remark.severity" />
    <span :class="{ short: isClipped }">{{ remark.message }}</span>
  </p>
</template>

<style scoped>
.short {
  max-height: 30px;
  overflow: hidden;
  font-size: 12px;
  line-height: 15px;
  overflow-wrap: anywhere;
}
</style>
