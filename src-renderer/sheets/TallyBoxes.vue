<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'

const MOST_BOXES = 200

const props = defineProps<{ count: number }>()
const perBox = computed(() => 10 ** Math.max(0, Math.ceil(Math.log10(props.count / MOST_BOXES))))
</script>

<!-- Boxes to strike off, in fives. Sized by --box. -->
<template>
  <div class="boxes">
    <span v-for="box in Math.ceil(count / perBox)" :key="box" class="box" />
    <span v-if="perBox > 1" class="small">{{ figure(perBox) }} a box</span>
  </div>
</template>

<style scoped>
.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.55mm;
}

.box {
  width: var(--box, 3.3mm);
  height: var(--box, 3.3mm);
  border: 0.25mm solid var(--text);
}

.box:nth-child(5n) {
  margin-right: 0.7mm;
}
</style>
