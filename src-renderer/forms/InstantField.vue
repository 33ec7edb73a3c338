<script setup lang="ts">
import { computed } from 'vue'
import { instantText, readInstant, type LocalCalendar } from '#engine/sky/dates'
import { instantOf, timestampOf, type Timestamp } from '#engine/base/instant'
import type { Bound } from '../ui/fields/binding'
import TypedField from '../ui/fields/TypedField.vue'
import type { Notation } from '../ui/fields/typing'

const props = defineProps<{ label: string; bound: Bound<Timestamp>; calendar: LocalCalendar }>()

const notation = computed((): Notation<Timestamp> => ({
  show: (timestamp) => instantText(instantOf(timestamp), props.calendar),
  read: (text) => timestampOf(readInstant(text, props.calendar)),
}))
</script>

<!-- A date and time, in the campaign's years and by one place's clocks. -->
<template>
  <TypedField :key="JSON.stringify(calendar)" :label :bound :as="notation" />
</template>
