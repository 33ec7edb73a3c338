<script setup lang="ts">
import { computed } from 'vue'
import type { Grid } from '#engine/import/grid'
import type { GridPlan } from '#engine/import/plan'
import VirtualList from '../../ui/VirtualList.vue'
import RemarkLine from './RemarkLine.vue'
import { FATE_WORDS, valuesOf } from './wording'

const props = defineProps<{ grid: Grid; plan: GridPlan; showsOnlyRemarks: boolean }>()

const rows = computed(() =>
  props.plan.outcomes.flatMap((outcome, row) =>
    props.showsOnlyRemarks && outcome.remarks.length === 0 ? [] : { row, outcome },
  ),
)

const typed = (row: number) => props.grid.rows[row]!.cells.filter(Boolean).join('  ·  ')
</script>

<template>
  <VirtualList
    v-slot="{ item: { row, outcome } }"
    label="Rows"
    :items="rows"
    :row-height="30"
    :key-of="({ row }) => String(row)"
    tabindex="0"
    wraps
  >
    <div class="outcome">
      <span class="hint figure">{{ outcome.place }}</span>
      <span class="fate" :class="outcome.fate">{{ FATE_WORDS[outcome.fate] }}</span>
      <template v-if="outcome.record">
        <span class="clipped" :title="outcome.record.name">{{ outcome.record.name }}</span>
        <span>
          <span v-for="{ title, text } in valuesOf(plan.list, outcome)" :key="title" class="value" :title="text">
            <span class="hint">{{ title }}</span> {{ `${text} ` }}
          </span>
        </span>
      </template>
      <span v-else class="clipped note typed">{{ typed(row) }}</span>
      <RemarkLine v-for="(remark, i) in outcome.remarks" :key="i" class="remark" :remark />
    </div>
  </VirtualList>
</template>

<style scoped>
.outcome {
  display: grid;
  flex: 1;
  grid-template-columns: 62px 72px minmax(0, 1fr) minmax(0, 2.4fr);
  align-items: baseline;
  gap: 2px 8px;
  padding: 5px 6px 6px;
  border-top: 1px solid var(--edge);
}

.fate {
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}

.fate.new {
  color: var(--ready);
}

.fate.updated {
  color: var(--text);
}

.fate.unread {
  color: var(--danger);
}

/* Only a text longer than the whole column, such as a note, is cut short. */
.value {
  display: inline-block;
  max-width: 100%;
  overflow: clip;
  text-overflow: ellipsis;
  white-space: nowrap;
  margin-right: 8px;
  font-variant-numeric: tabular-nums;
}

.typed {
  grid-column: span 2;
}

.remark {
  grid-column: 2 / -1;
  font-size: 12px;
}
</style>
