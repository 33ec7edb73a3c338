<script setup lang="ts">
import TableLine from './TableLine.vue'

const COLUMNS = ['Key', 'Thing and room', 'Ward', 'Set off by', 'Save', 'Dice', 'Radius', 'Duration', 'Spent']
</script>

<template>
  <TableLine class="head">
    <span v-for="column in COLUMNS" :key="column" class="label">{{ column }}</span>
  </TableLine>
</template>

<style scoped>
.table-line.head {
  padding-top: 1.5mm;
  border-bottom: 0.35mm solid var(--text);
}
</style>
