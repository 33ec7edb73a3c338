<script setup lang="ts">
defineProps<{ letter: string }>()
</script>

<!-- A thing's letter on the plan. Sized by the font that it is given. -->
<template>
  <span class="key-mark">{{ letter }}</span>
</template>

<style scoped>
.key-mark {
  display: inline-block;
  flex: none;
  min-width: 1.7em;
  padding: 0 0.25em;
  border: 0.1em solid var(--ward);
  border-radius: 0.85em;
  background: var(--ward);
  color: var(--ground);
  font-family: var(--plain);
  font-weight: 600;
  line-height: 1.5em;
  text-align: center;
  white-space: nowrap;
}
</style>
