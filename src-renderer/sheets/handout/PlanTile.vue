<script setup lang="ts">
import { computed } from 'vue'
import { BLEED_FEET, FEET_AN_INCH, TILE_FEET, type PlayersPlan, type Tile } from '#engine/sheets/players-plans'
import type { Diagram } from '../../canvas/diagram'
import PaperDiagram from '../../canvas/PaperDiagram.vue'
import { useSheetInk } from '../../pictures/sheet-ink'
import PlanPicture from './PlanPicture.vue'
import TileIndex from './TileIndex.vue'

const props = defineProps<{
  plan: PlayersPlan
  tile: Tile
  diagram: Diagram | undefined
  image: HTMLImageElement | undefined
}>()
const ink = useSheetInk()

const [WIDTH, HEIGHT] = [TILE_FEET.width, TILE_FEET.height]
/** In feet, as is the plan. Each edge is drawn as if it were the top, about its middle. */
const EDGES = [
  { side: 'top', transform: `translate(${WIDTH / 2} 0)`, half: WIDTH / 2 },
  { side: 'right', transform: `translate(${WIDTH} ${HEIGHT / 2}) rotate(90)`, half: HEIGHT / 2 },
  { side: 'bottom', transform: `translate(${WIDTH / 2} ${HEIGHT}) rotate(180)`, half: WIDTH / 2 },
  { side: 'left', transform: `translate(0 ${HEIGHT / 2}) rotate(270)`, half: HEIGHT / 2 },
] as const

const edges = computed(() => EDGES.map((edge) => ({ ...edge, joins: props.tile.joins[edge.side] })))

/** Trimmed, each is half of a diamond that its neighbour completes. */
const diamondsOn = (half: number) =>
  [-1, 1].map((sign) => `M${sign * (half - FEET_AN_INCH / 2) - 0.5} 0l0.5 0.5 0.5-0.5-0.5-0.5z`).join('')
</script>

<template>
  <div class="heading">
    <strong>{{ tile.name }}</strong>
    <div class="about">
      <h1 v-if="tile === plan.tiles[0]" class="place">{{ plan.site }} · {{ plan.floor.name }}</h1>
      <p v-else class="place">{{ plan.floor.name }}</p>
      <p class="small">An inch is five feet at actual size. Trim along the dashes, and match the diamonds.</p>
    </div>
    <TileIndex :tiles="plan.tiles" :tile />
  </div>
  <div class="tile" :style="{ width: `${WIDTH / FEET_AN_INCH}in`, height: `${HEIGHT / FEET_AN_INCH}in` }">
    <div :style="{ inset: `${-BLEED_FEET / FEET_AN_INCH}in` }">
      <PlanPicture v-if="image" :floor="plan.floor" :image :extent="tile.extent" />
      <PaperDiagram v-else-if="diagram" :diagram :ink />
    </div>
    <svg class="marks" :viewBox="`0 0 ${WIDTH} ${HEIGHT}`">
      <g v-for="{ side, transform, half, joins } in edges" :key="side" :transform>
        <path v-if="joins" class="trim" :d="`M${-half - 0.8} 0H${half + 0.8}`" />
        <path v-if="joins" :d="diamondsOn(half)" />
        <text
          v-if="joins"
          :transform="`translate(${half - 7} -0.95) rotate(${side === 'bottom' ? 180 : 0}) scale(0.05)`"
          y="4"
        >
          joins {{ joins }}
        </text>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  gap: 4mm;
  height: 12mm;
}

.heading > strong {
  flex: none;
  font: 600 24pt/1 var(--display);
}

.about {
  flex: 1;
}

.place {
  font: 600 11pt/1.05 var(--display);
}

.tile {
  position: relative;
  margin: 7mm auto 0;
}

.tile > * {
  position: absolute;
  inset: 0;
}

.tile .diagram {
  height: 100%;
}

.marks {
  overflow: visible;
  fill: var(--text);
  pointer-events: none;
}

.trim {
  stroke: var(--muted);
  stroke-width: 0.04;
  stroke-dasharray: 0.3 0.3;
}

text {
  font-size: 12px;
  text-anchor: middle;
  text-rendering: geometricPrecision;
}
</style>
