<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'
import WardCard from './WardCard.vue'

/** In millimetres: the size of a playing card, so that they fit its sleeves. */
const CARD = { width: 63, height: 88 }
const [WIDTH, HEIGHT] = [3 * CARD.width, 3 * CARD.height]

/** Each cut is marked at both ends, outside the cards, and by a cross where two cuts meet. */
const CUT_MARKS = [0, 1, 2, 3]
  .flatMap((i) => {
    const [x, y] = [i * CARD.width, i * CARD.height]
    const crosses = [0, 1, 2, 3].map((row) => `M${x - 1} ${row * CARD.height}h2m-1-1v2`)
    return [`M${x} -1v-5M${x} ${HEIGHT + 1}v5`, `M-1 ${y}h-5M${WIDTH + 1} ${y}h5`, ...crosses]
  })
  .join('')

defineProps<{ briefs: Brief[] }>()
</script>

<template>
  <div class="table">
    <div class="cards" :style="{ width: `${WIDTH}mm`, height: `${HEIGHT}mm` }">
      <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" aria-label="Cut marks"><path :d="CUT_MARKS" /></svg>
      <WardCard v-for="(brief, i) in briefs" :key="i" :brief />
    </div>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  place-content: center;
  height: 100cqh;
}

.cards {
  position: relative;
  display: grid;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
}

svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  stroke: black;
  stroke-width: 0.15;
  pointer-events: none;
}
</style>
