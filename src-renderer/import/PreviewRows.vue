<script setup lang="ts">
import { computed } from 'vue'
import type { Grid, Remark } from '#engine/import/grid'
import type { GridPlan } from '#engine/import/plan'
import VirtualList from '../ui/VirtualList.vue'
import RemarkLine from './RemarkLine.vue'
import { FATE_WORDS, valuesOf } from './wording'

const props = defineProps<{ grid: Grid; plan: GridPlan; showsOnlyRemarks: boolean }>()

/** A remark takes a line of its own under its row, so that every line is one height. */
const lines = computed(() =>
  props.plan.outcomes.flatMap((outcome, row) => {
    if (props.showsOnlyRemarks && outcome.remarks.length === 0) return []
    return [undefined, ...outcome.remarks].map((remark: Remark | undefined, i) => ({
      key: `${row} ${i}`,
      row,
      outcome,
      remark,
    }))
  }),
)

const typed = (row: number) => props.grid.rows[row]!.cells.filter(Boolean).join('  ·  ')
</script>

<template>
  <VirtualList
    v-slot="{ item: { outcome, row, remark } }"
    label="Rows"
    :items="lines"
    :row-height="30"
    :key-of="({ key }) => key"
  >
    <RemarkLine v-if="remark" class="remark" :remark is-clipped />
    <div v-else class="outcome">
      <span class="hint figure">{{ outcome.place }}</span>
      <span class="fate" :class="outcome.fate">{{ FATE_WORDS[outcome.fate] }}</span>
      <template v-if="outcome.record">
        <span class="clipped" :title="outcome.record.name">{{ outcome.record.name }}</span>
        <span
          class="clipped"
          :title="
            valuesOf(plan.list, outcome)
              .map(({ title, text }) => `${title}: ${text}`)
              .join('\n')
          "
        >
          <span v-for="{ title, text } in valuesOf(plan.list, outcome)" :key="title" class="value">
            <span class="hint">{{ title }}</span> {{ `${text} ` }}
          </span>
        </span>
      </template>
      <span v-else class="clipped note typed">{{ typed(row) }}</span>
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
  border-top: 1px solid var(--edge);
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
