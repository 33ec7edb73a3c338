<script setup lang="ts" generic="Value extends number | undefined">
import { computed } from 'vue'
import { distanceNotation, longDistanceNotation, speedNotation } from '#engine/rules/measures'
import { useEditor } from '../../state/editor'
import type { Bound } from '../../ui/fields/binding'
import { optional } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import type { Notation } from '../../ui/fields/typing'

const NOTATIONS = { distance: distanceNotation, 'long-distance': longDistanceNotation, speed: speedNotation }

const props = defineProps<{
  label: string
  /** In feet or, for a speed, miles an hour. */
  bound: Bound<Value>
  measures?: keyof typeof NOTATIONS
  /** Whether it may be left blank. */
  isOptional?: boolean
  /** A number is shown in the campaign's units. */
  placeholder?: string | number
}>()

const editor = useEditor()
const units = computed(() => editor.rules.units)
const plain = computed(() => NOTATIONS[props.measures ?? 'distance'](units.value))
const notation = computed(() => (props.isOptional ? optional(plain.value) : plain.value) as Notation<Value>)
</script>

<!-- A distance or a speed, shown in the campaign's units and typed in any. -->
<template>
  <TypedField
    :key="units"
    :label
    :bound
    :as="notation"
    :placeholder="typeof placeholder === 'number' ? plain.show(placeholder) : placeholder"
  />
</template>
