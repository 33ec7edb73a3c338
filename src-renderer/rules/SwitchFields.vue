<script setup lang="ts">
import { computed } from 'vue'
import type { RuleChoices } from '#engine/campaign/records/rule-choices'
import { SWITCHES, type Switches } from '#engine/rules/switches'
import type { Binding } from '../ui/fields/binding'
import { orNone, type Choice } from '../ui/fields/choices'
import { OPTIONAL_NUMBER } from '../ui/fields/notations'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'
import { rulesUnder } from './inherited'
import SettingRow from './SettingRow.vue'

type Chosen = Exclude<keyof Switches, 'overcharge'>

const ON_OFF = [
  { value: true, label: 'On' },
  { value: false, label: 'Off' },
]
const VERSIONS = [
  { value: 'classic', label: 'Classic' },
  { value: 'd20', label: 'd20' },
] as const
const OPTIONS: Record<Chosen, readonly Choice<Switches[Chosen]>[]> = {
  leyBoost: VERSIONS,
  leyDraw: VERSIONS,
  recovery: VERSIONS,
  participants: ON_OFF,
  drawAccumulates: ON_OFF,
  magesRefill: ON_OFF,
  powerWidensArea: ON_OFF,
  eclipseScope: [
    { value: 'total', label: 'Whole' },
    { value: 'additions', label: 'Additions' },
  ],
}

const props = defineProps<{ choices: Binding<RuleChoices>; names: readonly (keyof Switches)[]; isOverride?: boolean }>()

/** What each switch is when it is left alone. */
const usual = computed(() => {
  const { preset } = props.choices.value
  return rulesUnder(preset ? { preset } : {}, props.isOverride)
})

const optionsFor = (name: Chosen) =>
  orNone(`Usual: ${OPTIONS[name].find(({ value }) => value === usual.value[name])!.label}`, [...OPTIONS[name]])
</script>

<template>
  <SettingRow v-for="name in names" :key="name" v-bind="SWITCHES[name]" :is-changed="choices.value[name] !== undefined">
    <TypedField
      v-if="name === 'overcharge'"
      :label="SWITCHES[name].label"
      :bound="choices.at(name)"
      :as="OPTIONAL_NUMBER"
      :placeholder="usual[name]"
      hides-label
    />
    <SelectField
      v-else
      :label="SWITCHES[name].label"
      :bound="choices.at(name)"
      :choices="optionsFor(name)"
      hides-label
    />
  </SettingRow>
</template>
