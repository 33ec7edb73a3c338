<script setup lang="ts">
defineProps<{ title: string; aside?: string }>()
</script>

<template>
  <div class="opening">
    <h1>{{ title }}</h1>
    <svg viewBox="0 0 120 10" aria-hidden="true">
      <path d="M0 5h46M74 5h46M60 0.5l4.5 4.5-4.5 4.5-4.5-4.5zM49 5l2-2 2 2-2 2zM67 5l2-2 2 2-2 2z" />
    </svg>
    <p v-if="aside" class="prose">{{ aside }}</p>
  </div>
</template>

<style scoped>
.opening {
  text-align: center;
}

h1 {
  font: 600 26pt/1.1 var(--display);
}

svg {
  display: block;
  width: 60mm;
  margin: 2mm auto 1mm;
  fill: none;
  stroke: var(--ward);
  stroke-width: 0.6;
}
</style>
