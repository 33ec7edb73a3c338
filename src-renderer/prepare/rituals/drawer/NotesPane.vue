<script setup lang="ts">
import { computed } from 'vue'
import GroupField from '../../../forms/GroupField.vue'
import RuleSetField from '../../../forms/rules/RuleSetField.vue'
import SwitchFields from '../../../forms/rules/SwitchFields.vue'
import { bindRecord } from '../../../state/bindings'
import { PROSE } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import { useRitual } from '../ritual-store'

const SWITCHES = [
  'participants',
  'magesRefill',
  'overcharge',
  'leyDraw',
  'drawAccumulates',
  'eclipseScope',
  'leyBoost',
] as const

const store = useRitual()
const form = computed(() => bindRecord('rituals', store.ritual!.id))
</script>

<template>
  <div :key="form.value.id" class="parts">
    <div class="stack">
      <TypedField label="Props and components" :bound="form.at('components')" :as="PROSE" is-multiline />
      <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline />
      <GroupField :bound="form.at('group')" placeholder="The leader’s" hint="Someone who is made here joins it." />
    </div>
    <div class="stack"><RuleSetField :choices="form.at('rules')" is-override /></div>
    <div class="stack">
      <h3 class="eyebrow">House rules for this ritual</h3>
      <SwitchFields :choices="form.at('rules')" :names="SWITCHES" is-override />
    </div>
  </div>
</template>

<style scoped>
.parts {
  grid-template-columns: 4fr 3fr 3fr;
}
</style>
