<script setup lang="ts">
defineProps<{ isTicked?: boolean }>()
</script>

<!-- Sized by --box. -->
<template>
  <span class="box">
    <svg v-if="isTicked" viewBox="0 0 10 10" role="img" aria-label="Ticked"><path d="M2 5.5l2 2.5 4-6" /></svg>
  </span>
</template>

<style scoped>
.box {
  display: inline-flex;
  flex: none;
  width: var(--box, 4mm);
  height: var(--box, 4mm);
  border: 0.3mm solid var(--text);
  border-radius: 0.5mm;
  vertical-align: middle;
}

svg {
  width: 100%;
  fill: none;
  stroke: var(--text);
  stroke-width: 1.4;
}
</style>
