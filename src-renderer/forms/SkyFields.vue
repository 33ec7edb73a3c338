<script setup lang="ts">
import { ECLIPSES, SEASONS, TIMES, type Sky, type SkyEvent } from '#engine/rules/sky-events'
import type { Binding } from '../ui/fields/binding'
import { choicesOf, orNone } from '../ui/fields/choices'
import SelectField from '../ui/fields/SelectField.vue'

defineProps<{ sky: Binding<Sky> }>()

const events = <Event extends SkyEvent>(all: readonly Event[]) => orNone('None', choicesOf(all))
</script>

<template>
  <div class="columns">
    <SelectField label="Time" :bound="sky.at('time')" :choices="events(TIMES)" />
    <SelectField label="Season" :bound="sky.at('season')" :choices="events(SEASONS)" />
    <SelectField label="Eclipse" :bound="sky.at('eclipse')" :choices="events(ECLIPSES)" />
  </div>
</template>
