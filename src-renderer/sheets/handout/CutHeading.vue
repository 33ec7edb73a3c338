<script setup lang="ts">
defineProps<{ title: string; aside: string }>()
</script>

<!-- The line above what is to be cut out, which goes with the scraps. -->
<template>
  <div class="heading">
    <h1>{{ title }}</h1>
    <p class="small">{{ aside }}</p>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8mm;
  padding-bottom: 2mm;
}

h1 {
  font: 600 12pt/1.2 var(--display);
}

p {
  flex: none;
}
</style>
