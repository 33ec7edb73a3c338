<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import type { Loss } from '#engine/ritual/sabotage/losses'
import type { Token } from '#engine/ritual/tokens'
import { labelOf } from '../../pictures/circle/outline'
import { isSacrifice } from '../../pictures/circle/tree'

const MOST_BOXES = 200

const props = defineProps<{
  token: Token
  depth: number
  receiver: string | undefined
  /** Absent for the leader. */
  loss: Loss | undefined
  /** The heads whose link breaks no rule. */
  giving: number
}>()

const headsABox = computed(() => 10 ** Math.max(0, Math.ceil(Math.log10(props.token.heads / MOST_BOXES))))
const where = computed(() => {
  const { token, receiver, giving } = props
  if (token.role === 'leader') return 'leads'
  const leftOut =
    giving === 0 ? ', gives nothing' : giving < token.heads ? `, ${figure(token.heads - giving)} left out` : ''
  return `${isSacrifice(token) ? 'sacrificed, ' : ''}${receiver ? `to ${receiver}` : 'in the circle'}${leftOut}`
})
</script>

<template>
  <div class="strike">
    <p :style="{ paddingLeft: `${4 * Math.min(depth, 6)}mm` }">
      {{ labelOf(token) }} <span class="small">{{ where }}</span>
    </p>
    <div class="boxes">
      <span v-for="box in Math.ceil(token.heads / headsABox)" :key="box" class="box" />
      <span v-if="headsABox > 1" class="small">{{ figure(headsABox) }} a box</span>
    </div>
    <p v-if="!loss" class="amount">Ruins it</p>
    <p v-else class="amount">
      <span v-if="token.heads > 1" class="small">{{ figure(loss.oneHead) }} for one; all</span>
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
