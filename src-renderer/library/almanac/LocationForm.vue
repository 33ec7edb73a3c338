<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { keepLocation, moveParty } from '#engine/sky/edits'
import { together } from '#engine/campaign/edits/edit'
import { setField } from '#engine/campaign/edits/records'
import type { Location } from '#engine/campaign/records/calendar'
import { readDegrees } from '#engine/sky/globe'
import { locationIn, utcOffsetOf } from '#engine/sky/setup'
import { deleteRecord } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { bind } from '../../ui/fields/binding'
import { optional, SMALL_DECIMAL, WORDS } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import type { Notation } from '../../ui/fields/typing'
import IconButton from '../../ui/IconButton.vue'
import { useAlmanac } from './almanac-store'
import LocationPicker from '../../forms/LocationPicker.vue'

const OFFSET = optional(SMALL_DECIMAL)
const LATITUDE: Notation<number> = { show: String, read: (text) => readDegrees(text, 'ns') }
const LONGITUDE: Notation<number> = { show: String, read: (text) => readDegrees(text, 'ew') }

const editor = useEditor()
const almanac = useAlmanac()

const form = computed(() => {
  const { location } = almanac
  return bind(location, (path, value, gesture) => {
    const edit = setField({ list: 'locations', id: location.id }, path, value, '')
    editor.perform(together('change the place', keepLocation(location), edit), gesture)
  })
})

function show(location: Location) {
  editor.perform(keepLocation(location))
  almanac.locationId = location.id
}
</script>

<template>
  <LocationPicker label="Show the sky over" :chosen="almanac.location" can-name @pick="show" />
  <div :key="almanac.location.id" class="stack">
    <div class="columns">
      <TypedField label="Latitude" :bound="form.at('lat')" :as="LATITUDE" />
      <TypedField label="Longitude" :bound="form.at('lon')" :as="LONGITUDE" />
    </div>
    <div class="columns">
      <TypedField label="Place name" :bound="form.at('name')" :as="WORDS" />
      <TypedField
        label="Hours from UTC"
        :bound="form.at('utcOffset')"
        :as="OFFSET"
        :placeholder="utcOffsetOf({ lon: almanac.location.lon })"
      />
    </div>
  </div>
  <div class="cluster">
    <p v-if="almanac.location === locationIn(editor.campaign)" class="hint grow">The party is here.</p>
    <button v-else class="button grow" @click="editor.perform(moveParty(almanac.location))">Move the party here</button>
    <IconButton
      v-if="editor.campaign.locations.byId.has(almanac.location.id)"
      label="Delete this place"
      :icon="Trash2"
      data-removes
      @click="deleteRecord('locations', almanac.location.id)"
    />
  </div>
</template>
