<script setup lang="ts">
import type { RuleChoices } from '#engine/campaign/records/rule-choices'
import { SKY_EVENTS, type SkyEvent } from '#engine/campaign/records/sky'
import { EVENT_NAMES } from '#engine/sky/spans'
import type { Binding } from '../ui/fields/binding'
import { NUMBER, PERCENT } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'

const props = defineProps<{ table: Binding<RuleChoices['skyTable']> }>()

function cell(event: SkyEvent, column: 'ppe' | 'riftChance') {
  const entry = props.table.value?.[event] ?? { ppe: 0, riftChance: 0 }
  return {
    value: entry[column],
    set: (value: number, gesture?: symbol) =>
      props.table.set({ ...props.table.value, [event]: { ...entry, [column]: value } }, gesture),
  }
}
</script>

<template>
  <div class="table">
    <span /><span class="hint">Extra P.P.E.</span><span class="hint">Rift chance, %</span>
    <template v-for="event in SKY_EVENTS" :key="event">
      <span>{{ EVENT_NAMES[event] }}</span>
      <TypedField :label="`${EVENT_NAMES[event]}: extra P.P.E.`" :bound="cell(event, 'ppe')" :as="NUMBER" hides-label />
      <TypedField
        :label="`${EVENT_NAMES[event]}: rift chance`"
        :bound="cell(event, 'riftChance')"
        :as="PERCENT"
        hides-label
      />
    </template>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 120px 120px;
  align-items: center;
  gap: 6px 10px;
}
</style>
