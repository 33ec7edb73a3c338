<script setup lang="ts">
import type { RuleChoices } from '#engine/rules/choices'
import type { SkyEvent } from '#engine/rules/sky-events'
import { EVENT_NAMES } from '#engine/sky/spans'
import type { Binding } from '../../ui/fields/binding'
import { NUMBER, PERCENT } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'

const props = defineProps<{ table: Binding<RuleChoices['skyTable']>; events: readonly SkyEvent[] }>()

const entryFor = (event: SkyEvent) => props.table.value?.[event] ?? { ppe: 0, riftChance: 0 }

function cell(event: SkyEvent, column: 'ppe' | 'riftChance') {
  return {
    value: entryFor(event)[column],
    set: (value: number, gesture?: symbol) =>
      props.table.set({ ...props.table.value, [event]: { ...entryFor(event), [column]: value } }, gesture),
  }
}

const reset = (event: SkyEvent) =>
  props.table.set(Object.fromEntries(Object.entries(props.table.value ?? {}).filter(([key]) => key !== event)))
</script>

<template>
  <div class="table">
    <span /><span class="hint">Extra P.P.E.</span><span class="hint">Rift chance, %</span>
    <template v-for="event in events" :key="event">
      <span>
        {{ EVENT_NAMES[event] }}
        <span v-if="entryFor(event).ppe > 0 || entryFor(event).riftChance > 0" class="hint">
          Changed from nothing.
          <button class="link" :aria-label="`Reset ${EVENT_NAMES[event]}`" @click="reset(event)">Reset</button>
        </span>
      </span>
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
  grid-template-columns: minmax(0, 1fr) 150px 150px;
  align-items: center;
  gap: 6px 10px;
}
</style>
