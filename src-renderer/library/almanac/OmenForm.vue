<script setup lang="ts">
import { computed } from 'vue'
import type { Omen } from '#engine/campaign/records/calendar'
import type { Id } from '#engine/base/fields'
import { rowsOf } from '#engine/campaign/table'
import { bindRecord } from '../../state/bindings'
import { deleteRecord } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { choicesAmong, orNone } from '../../ui/fields/choices'
import { DECIMAL, WORDS } from '../../ui/fields/notations'
import SelectField from '../../ui/fields/SelectField.vue'
import TypedField from '../../ui/fields/TypedField.vue'
import { useAlmanac } from './almanac-store'
import InstantField from '../../forms/InstantField.vue'
import SkyFields from '../../forms/SkyFields.vue'

const MINUTES_IN_A_DAY = 24 * 60
const REPEATS = [
  { value: 'never', label: 'Never' },
  { value: 'year', label: 'Each year' },
  { value: 'days', label: 'By days' },
]

const props = defineProps<{ id: Id }>()
const editor = useEditor()
const almanac = useAlmanac()

const form = computed(() => bindRecord('omens', props.id))
const every = computed(() => form.value.at('every'))
const repeats = computed(() => ({
  value: typeof every.value.value === 'number' ? 'days' : (every.value.value ?? 'never'),
  set(kind: string) {
    const days = Math.max(28, Math.ceil(form.value.value.minutes / MINUTES_IN_A_DAY))
    every.value.set(({ year: 'year', days } as Record<string, Omen['every']>)[kind])
  },
}))
const places = computed(() => orNone('Everywhere', choicesAmong(rowsOf(editor.campaign.locations))))
</script>

<template>
  <TypedField label="Event name" :bound="form.at('name')" :as="WORDS" />
  <InstantField label="Event begins" :bound="form.at('start')" :calendar="almanac.calendar" />
  <div class="columns">
    <TypedField label="Lasts, minutes" :bound="form.at('minutes')" :as="DECIMAL" />
    <SelectField label="Repeats" :bound="repeats" :choices="REPEATS" />
  </div>
  <TypedField
    v-if="typeof every.value === 'number'"
    label="Days from one to the next"
    :bound="{ value: every.value, set: every.set }"
    :as="DECIMAL"
  />
  <SelectField label="Seen from" :bound="form.at('location')" :choices="places" />
  <p class="hint">It counts as whatever you choose here. With nothing, it only marks the calendar.</p>
  <SkyFields :sky="form.at('sky')" />
  <div class="columns">
    <button class="button" @click="almanac.omenId = undefined">Done</button>
    <button class="button" data-removes @click="deleteRecord('omens', id)">Delete event</button>
  </div>
</template>
