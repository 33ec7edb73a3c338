<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import type { Loss } from '#engine/ritual/sabotage/losses'
import type { Stand } from '#engine/ritual/links/stands'
import { labelOf } from '../../pictures/circle/outline'
import { isSacrifice } from '../../pictures/circle/tree'

const MOST_BOXES = 200

const props = defineProps<{
  stand: Stand
  depth: number
  receiver: string | undefined
  /** Absent for the leader. */
  loss: Loss | undefined
  /** The heads whose link breaks no rule. */
  giving: number
}>()

const headsABox = computed(() => 10 ** Math.max(0, Math.ceil(Math.log10(props.stand.heads / MOST_BOXES))))
const where = computed(() => {
  const { stand, receiver, giving } = props
  if (stand.role === 'leader') return 'leads'
  const leftOut =
    giving === 0 ? ', gives nothing' : giving < stand.heads ? `, ${figure(stand.heads - giving)} left out` : ''
  return `${isSacrifice(stand) ? 'sacrificed, ' : ''}${receiver ? `to ${receiver}` : 'in the circle'}${leftOut}`
})
</script>

<template>
  <div class="strike">
    <p :style="{ paddingLeft: `${4 * Math.min(depth, 6)}mm` }">
      {{ labelOf(stand) }} <span class="small">{{ where }}</span>
    </p>
    <div class="boxes">
      <span v-for="box in Math.ceil(stand.heads / headsABox)" :key="box" class="box" />
      <span v-if="headsABox > 1" class="small">{{ figure(headsABox) }} a box</span>
    </div>
    <p v-if="!loss" class="amount">Ruins it</p>
    <p v-else class="amount">
      <span v-if="stand.heads > 1" class="small">{{ figure(loss.oneHead) }} for one; all</span>
      {{ figure(loss.allHeads) }}
    </p>
  </div>
</template>

<style scoped>
.strike {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 80mm 32mm;
  align-items: center;
  gap: 2mm;
  padding: 0.9mm 0;
  border-bottom: 0.15mm solid var(--edge);
}

.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.55mm;
}

.box {
  width: 3.3mm;
  height: 3.3mm;
  border: 0.25mm solid var(--text);
}

.box:nth-child(5n) {
  margin-right: 0.7mm;
}

.amount {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
