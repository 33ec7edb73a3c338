<script setup lang="ts">
import { computed } from 'vue'
import { lettered } from '#engine/base/words'
import { COLUMNS, type ImportList } from '#engine/import/columns'
import type { Grid } from '#engine/import/grid'
import { gapsIn } from '#engine/import/grids'
import { orNone, type Choice } from '../../ui/fields/choices'
import SegmentField from '../../ui/fields/SegmentField.vue'
import SelectField from '../../ui/fields/SelectField.vue'

const KINDS: Choice<ImportList | undefined>[] = [
  { value: 'characters', label: 'People' },
  { value: 'spells', label: 'Spells' },
  { value: undefined, label: 'Leave out' },
]

const props = defineProps<{ grid: Grid; isLeftOut: boolean; canBeLeftOut: boolean }>()
const emit = defineEmits<{ readAs: [list: ImportList | undefined]; remap: [at: number, key: string | undefined] }>()

const fields = computed(() =>
  orNone(
    'Not used',
    COLUMNS[props.grid.list].map(({ key, title }) => ({ value: key, label: title })),
  ),
)

/** A column with nothing in it is not worth a choice. */
const columns = computed(() =>
  props.grid.headings.flatMap((heading, at) => {
    const sample = props.grid.rows.find(({ cells }) => cells[at])?.cells[at]
    return sample ? { at, sample, heading: heading || `Column ${lettered(at)}` } : []
  }),
)
</script>

<template>
  <div class="scrolling stack padded">
    <h3 class="eyebrow">Read the rows as</h3>
    <SegmentField
      label="Read the rows as"
      :choices="canBeLeftOut ? KINDS : KINDS.slice(0, -1)"
      :bound="{ value: isLeftOut ? undefined : grid.list, set: (list) => emit('readAs', list) }"
    />
    <template v-if="!isLeftOut">
      <p v-for="gap in gapsIn(grid)" :key="gap" class="hint">{{ gap }}</p>
      <h3 class="eyebrow columns-title">Read each column as</h3>
      <div v-for="{ at, heading, sample } in columns" :key="at" class="columns" :class="{ note: !grid.mapping[at] }">
        <div class="source">
          <p class="clipped" :title="heading">{{ heading }}</p>
          <p class="hint clipped">{{ sample }}</p>
        </div>
        <SelectField
          :label="`Read ${heading} as`"
          :choices="fields"
          :bound="{ value: grid.mapping[at], set: (key) => emit('remap', at, key) }"
          hides-label
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.columns-title {
  margin-top: 8px;
}

.columns {
  align-items: center;
}

.source {
  line-height: 1.25;
}
</style>
