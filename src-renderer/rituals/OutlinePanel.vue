<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '#engine/explain/words'
import type { Stand } from '#engine/ritual/stands'
import { KIND_ICONS, kindOf } from '../roster/describe'
import VirtualList from '../ui/VirtualList.vue'
import { useRitual } from './ritual-store'
import { isSacrifice, treeOf, type Branch } from './tree'

const DEEPEST_INDENT = 8

const store = useRitual()

/** Each receiver, then those who give to him. */
const rows = computed(() => {
  const { leader, circle, altar } = treeOf(store.stands)
  const tops = [...circle.children, ...altar.children]
  const givesToLeader = ({ stand }: Branch) => leader !== undefined && stand!.link?.to === leader.source.record.id
  const roots = [
    ...(leader ? [{ stand: leader, children: tops.filter(givesToLeader) }] : []),
    ...tops.filter((top) => !givesToLeader(top)),
  ]

  const listed: { stand: Stand; depth: number }[] = []
  const waiting = roots.toReversed().map((branch) => ({ branch, depth: 0 }))
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    listed.push({ stand: next.branch.stand!, depth: next.depth })
    for (const branch of next.branch.children.toReversed()) waiting.push({ branch, depth: next.depth + 1 })
  }
  return listed
})

const faultOf = ({ key }: Stand) => store.flows.get(key)?.problems[0]?.brief

function amountOf(stand: Stand): string {
  if (stand.role !== 'linked') return stand.role === 'leader' ? 'leads' : 'not linked'
  return `${isSacrifice(stand) ? 'sacrificed, ' : ''}${figure(store.flows.get(stand.key)?.carries ?? 0)}`
}
</script>

<template>
  <p v-if="rows.length === 0" class="hint padded">Nobody is in this ritual yet. Add someone from the roster.</p>
  <VirtualList
    v-slot="{ item: { stand, depth } }"
    label="Outline"
    :items="rows"
    :row-height="32"
    :key-of="(row) => row.stand.key"
    :current="store.selectedStand?.key"
  >
    <button
      class="row"
      :style="{ paddingLeft: `${8 + 14 * Math.min(depth, DEEPEST_INDENT)}px` }"
      :aria-current="stand === store.selectedStand"
      @click="store.select(stand)"
    >
      <component :is="KIND_ICONS[kindOf(stand.source)]" class="note" />
      <span class="clipped"
        >{{ stand.source.record.name }}{{ kindOf(stand.source) === 'crowd' ? ` ×${stand.heads}` : '' }}</span
      >
      <span class="hint figure" :class="{ error: faultOf(stand) }">{{ faultOf(stand) ?? amountOf(stand) }}</span>
    </button>
  </VirtualList>
</template>
