<script setup lang="ts">
defineProps<{ label: string; result?: string }>()
</script>

<!-- A change, and what would come of it. It is disabled only for the moment that it is out of date. -->
<template>
  <button class="button" :title="label" data-removes>
    <span class="label">{{ label }}</span>
    <strong v-if="result" class="good figure">{{ result }}</strong>
  </button>
</template>

<style scoped>
.button {
  flex: 0 1 auto;
  justify-content: space-between;
  gap: 8px;
  min-width: 0;
  max-width: 100%;
  min-height: 30px;
  padding-block: 2px;
  border-color: var(--edge-strong);
}

.label {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-height: 1.2;
  white-space: normal;
}

.button:disabled {
  opacity: 1;
}
</style>
