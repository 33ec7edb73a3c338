<script setup lang="ts">
defineProps<{ text: string; isFirst: boolean }>()
</script>

<!-- Ruled off, since it is the booklet's and no part of the sheet that it stands in. -->
<template>
  <div class="chapter-note" :class="{ first: isFirst }">
    <p v-if="isFirst" class="label">For the evening</p>
    <p class="prose">{{ text }}</p>
  </div>
</template>

<style scoped>
.chapter-note {
  padding: 0 0 1mm 3mm;
  border-left: 0.8mm solid var(--edge-strong);
}

.first {
  margin-top: 2mm;
}
</style>
