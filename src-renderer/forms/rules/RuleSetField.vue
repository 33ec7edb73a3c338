<script setup lang="ts">
import { computed } from 'vue'
import type { RuleChoices } from '#engine/rules/choices'
import { counted } from '#engine/base/words'
import { resolveRules, summarise } from '#engine/rules/rules'
import { changesIn, withoutChanges } from '#engine/rules/settings'
import { PRESET_IDS, PRESETS, type PresetId } from '#engine/rules/switches'
import type { Binding } from '../../ui/fields/binding'
import { orNone } from '../../ui/fields/choices'
import SelectField from '../../ui/fields/SelectField.vue'
import { inheritedBy } from './inherited'

const props = defineProps<{ choices: Binding<RuleChoices>; isOverride?: boolean }>()

const presets = PRESET_IDS.map((value) => ({ value, label: PRESETS[value].label }))
const inherited = computed(() => inheritedBy(props.isOverride))
const rules = computed(() => resolveRules(inherited.value, props.choices.value))
const options = computed(() =>
  props.isOverride
    ? orNone(`As the campaign: ${PRESETS[resolveRules(inherited.value).preset].label}`, presets)
    : presets,
)
const preset = computed(() => ({
  value: props.isOverride ? props.choices.value.preset : rules.value.preset,
  set: (next: PresetId | undefined) => props.choices.at('preset').set(next),
}))
const changes = computed(() => changesIn(props.choices.value, inherited.value).length)
</script>

<template>
  <SelectField label="Rule set" :bound="preset" :choices="options" :hint="summarise(rules)" />
  <p v-if="changes > 0" class="hint">
    With {{ counted(changes, 'setting') }} of your own.
    <button class="link" @click="choices.set(withoutChanges(choices.value))">
      {{ isOverride ? 'Reset' : 'Reset all' }}
    </button>
  </p>
</template>
