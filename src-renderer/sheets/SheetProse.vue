<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <p class="prose">{{ text }}</p>
</template>

<style scoped>
.prose {
  padding-top: 1.5mm;
  white-space: pre-line;
}
</style>
