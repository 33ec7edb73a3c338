<script setup lang="ts">
import { computed } from 'vue'
import type { Grid, Remark } from '#engine/import/grid'
import type { GridPlan, Outcome } from '#engine/import/plan'
import VirtualList from '../ui/VirtualList.vue'
import RemarkLine from './RemarkLine.vue'
import { FATE_WORDS, valuesOf } from './wording'

const props = defineProps<{ grid: Grid; plan: GridPlan; showsOnlyRemarks: boolean }>()

/** No change may be cut off, so an update runs on over as many lines as it needs. */
const CHANGES_A_LINE = 2

interface Line {
  key: string
  row: number
  outcome: Outcome
  /** How many lines of its row come before it. */
  depth: number
  remark?: Remark
}

/** A remark takes a line of its own under its row, so that every line is one height. */
const lines = computed(() =>
  props.plan.outcomes.flatMap((outcome, row): Line[] => {
    if (props.showsOnlyRemarks && outcome.remarks.length === 0) return []
    const ofValues = Array<undefined>(Math.ceil(outcome.changes.length / CHANGES_A_LINE) || 1).fill(undefined)
    return [...ofValues, ...outcome.remarks].map((remark, depth) => ({
      key: `${row} ${depth}`,
      row,
      outcome,
      depth,
      remark,
    }))
  }),
)

function valuesOn({ outcome, depth }: Line) {
  const values = valuesOf(props.plan.list, outcome)
  return outcome.fate === 'updated' ? values.slice(depth * CHANGES_A_LINE, (depth + 1) * CHANGES_A_LINE) : values
}

const inFull = (line: Line) =>
  valuesOn(line)
    .map(({ title, text }) => `${title}: ${text}`)
    .join('\n')
const typed = (row: number) => props.grid.rows[row]!.cells.filter(Boolean).join('  ·  ')
</script>

<template>
  <VirtualList v-slot="{ item }" label="Rows" :items="lines" :row-height="30" :key-of="({ key }) => key" tabindex="0">
    <RemarkLine v-if="item.remark" class="remark" :remark="item.remark" is-clipped />
    <div v-else class="outcome" :class="{ first: item.depth === 0 }">
      <template v-if="item.depth === 0">
        <span class="hint figure">{{ item.outcome.place }}</span>
        <span class="fate" :class="item.outcome.fate">{{ FATE_WORDS[item.outcome.fate] }}</span>
        <span v-if="item.outcome.record" class="clipped" :title="item.outcome.record.name">{{
          item.outcome.record.name
        }}</span>
        <span v-else class="clipped note typed">{{ typed(item.row) }}</span>
      </template>
      <span v-if="item.outcome.record" class="clipped values" :title="inFull(item)">
        <span v-for="{ title, text } in valuesOn(item)" :key="title" class="value">
          <span class="hint">{{ title }}</span> {{ `${text} ` }}
        </span>
      </span>
    </div>
  </VirtualList>
</template>

<style scoped>
.outcome {
  display: grid;
  flex: 1;
  grid-template-columns: 62px 72px minmax(0, 1fr) minmax(0, 2.4fr);
  place-content: center;
  align-items: baseline;
  gap: 8px;
  height: 100%;
  padding: 0 6px;
}

.first {
  border-top: 1px solid var(--edge);
}

.values {
  grid-column: 4;
}

.fate {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.fate.new {
  color: var(--ley);
}

.fate.updated {
  color: var(--candle);
}

.fate.unread {
  color: var(--blood);
}

.value {
  margin-right: 8px;
  font-variant-numeric: tabular-nums;
}

.typed {
  grid-column: span 2;
}

.remark {
  margin: -6px 6px 0 76px;
}
</style>
