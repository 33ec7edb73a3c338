<script setup lang="ts">
defineProps<{ name: string; aside: string; notes: string }>()
</script>

<template>
  <div class="room">
    <p v-if="aside" class="label">{{ aside }}</p>
    <h3>{{ name }}</h3>
    {{ ' ' }}
    <p class="notes">{{ notes }}</p>
  </div>
</template>

<style scoped>
.room {
  display: flow-root;
  margin-top: 1.8mm;
  padding-bottom: 0.4mm;
  border-bottom: 0.25mm solid var(--text);
  font: 9.5pt/1.2 var(--display);
}

h3,
.notes {
  display: inline;
  white-space: pre-line;
}

h3 {
  margin-right: 1.5mm;
  font-size: 13pt;
  line-height: 1.1;
}

.label {
  float: right;
  max-width: 40%;
  margin: 1.2mm 0 0 4mm;
}
</style>
