<script setup lang="ts">
import { computed } from 'vue'
import { extentOf } from '#engine/base/geometry'
import { TILE_FEET, type Tile } from '#engine/sheets/players-plans'

const props = defineProps<{ tiles: Tile[]; tile: Tile }>()

const viewBox = computed(() => {
  const { left, top, right, bottom } = extentOf(props.tiles.map(({ extent }) => [extent.left, extent.top]))
  return [left, top, right - left + TILE_FEET.width, bottom - top + TILE_FEET.height].join(' ')
})
</script>

<!-- Where one tile lies among the others. -->
<template>
  <svg :viewBox preserveAspectRatio="xMaxYMid" aria-hidden="true">
    <rect
      v-for="{ name, extent } in tiles"
      :key="name"
      :class="{ here: name === tile.name }"
      :x="extent.left"
      :y="extent.top"
      v-bind="TILE_FEET"
    />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 26mm;
  height: 100%;
  overflow: visible;
}

rect {
  fill: none;
  stroke: var(--muted);
  stroke-width: 0.6px;
  vector-effect: non-scaling-stroke;
}

.here {
  fill: var(--text);
}
</style>
