<script setup lang="ts">
import KeyMark from '../KeyMark.vue'

defineProps<{ letter: string | undefined; name: string; aside: string; pointers: string; notes: string }>()
</script>

<template>
  <div class="thing">
    <span><KeyMark v-if="letter" :letter /></span>
    <div>
      <span class="small">{{ aside }}</span>
      <h4>{{ name }}</h4>
      {{ ' ' }}
      {{ pointers }}
      <p>{{ notes }}</p>
    </div>
  </div>
</template>

<style scoped>
.thing {
  display: grid;
  grid-template-columns: minmax(7mm, auto) minmax(0, 1fr);
  align-items: baseline;
  padding-top: 1.2mm;
  font-size: 8.5pt;
}

.thing .small {
  float: right;
  max-width: 50%;
  margin: 0.5mm 0 0 4mm;
  font-size: 7.5pt;
  text-align: right;
}

h4,
p {
  display: inline;
  white-space: pre-line;
}

h4 {
  margin-right: 1mm;
  font: 600 9.5pt/1.2 var(--plain);
}

p {
  margin-left: 1mm;
  font: 9.5pt/1.2 var(--display);
}
</style>
