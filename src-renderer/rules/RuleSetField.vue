<script setup lang="ts">
import { computed } from 'vue'
import type { RuleChoices } from '#engine/campaign/records/rule-choices'
import { counted } from '#engine/explain/words'
import { summarise } from '#engine/rules/rules'
import { PRESET_IDS, PRESETS, type PresetId } from '#engine/rules/switches'
import type { Binding } from '../ui/fields/binding'
import { orNone } from '../ui/fields/choices'
import SelectField from '../ui/fields/SelectField.vue'
import { rulesUnder } from './inherited'

const props = defineProps<{ choices: Binding<RuleChoices>; isOverride?: boolean }>()

const presets = PRESET_IDS.map((value) => ({ value, label: PRESETS[value].label }))
const rules = computed(() => rulesUnder(props.choices.value, props.isOverride))
const options = computed(() =>
  props.isOverride ? orNone(`As the campaign: ${PRESETS[rulesUnder({}, true).preset].label}`, presets) : presets,
)
const preset = computed(() => ({
  value: props.isOverride ? props.choices.value.preset : rules.value.preset,
  set: (next: PresetId | undefined) => props.choices.at('preset').set(next),
}))
const changes = computed(() => Object.keys(props.choices.value).filter((key) => key !== 'preset').length)

const reset = () => props.choices.set(props.choices.value.preset ? { preset: props.choices.value.preset } : {})
</script>

<template>
  <SelectField label="Rule set" :bound="preset" :choices="options" :hint="summarise(rules)" />
  <p v-if="changes > 0" class="hint warning">
    With {{ counted(changes, 'setting') }} of your own. <button class="link" @click="reset">Reset</button>
  </p>
</template>
