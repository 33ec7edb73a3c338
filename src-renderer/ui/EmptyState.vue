<script setup lang="ts">
defineProps<{ title: string; text: string }>()
</script>

<template>
  <div class="empty stack">
    <h2 class="title">{{ title }}</h2>
    <p class="note">{{ text }}</p>
    <div class="cluster"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  justify-content: center;
  gap: 12px;
  height: 100%;
  padding: 24px;
  text-align: center;
}

.title {
  font-size: 26px;
}

p {
  max-width: 400px;
}
</style>
