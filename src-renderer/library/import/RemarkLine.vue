<script setup lang="ts">
import type { Remark } from '#engine/import/grid'
import SeverityIcon from '../../ui/SeverityIcon.vue'

defineProps<{ remark: Remark }>()
</script>

<template>
  <p class="cluster">
    <SeverityIcon :severity="remark.severity" />
    <span>{{ remark.message }}</span>
  </p>
</template>

<style scoped>
span {
  overflow-wrap: anywhere;
}
</style>
