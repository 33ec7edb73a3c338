<script setup lang="ts">
import PropBorder from './PropBorder.vue'
</script>

<!-- A bordered piece of paper inside the dashes to cut along. Side by side, two share one line of dashes. -->
<template>
  <div class="cut">
    <PropBorder><slot /></PropBorder>
  </div>
</template>

<style scoped>
.cut {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 4mm;
}

.cut::before {
  position: absolute;
  inset: -0.5px;
  border: 1px dashed var(--edge-strong);
  content: '';
  pointer-events: none;
}
</style>
