<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import type { Loss } from '#engine/ritual/sabotage/losses'
import type { Token } from '#engine/ritual/tokens'
import { labelOf } from '../../pictures/circle/outline'
import { isSacrifice } from '../../pictures/circle/tree'
import TallyBoxes from '../TallyBoxes.vue'

const props = defineProps<{
  token: Token
  depth: number
  receiver: string | undefined
  /** Absent for the leader. */
  loss: Loss | undefined
  /** The heads whose link breaks no rule. */
  giving: number
}>()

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
    <TallyBoxes :count="token.heads" />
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

.amount {
  font-weight: 600;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
