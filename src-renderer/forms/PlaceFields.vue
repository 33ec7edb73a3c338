<script setup lang="ts">
import { computed } from 'vue'
import type { Place } from '#engine/campaign/records/place'
import { isAtNexus, isAtSuperNexus, isOnLine } from '#engine/ley/zone'
import MeasureField from './rules/MeasureField.vue'
import type { Binding } from '../ui/fields/binding'
import type { Choice } from '../ui/fields/choices'
import SegmentField from '../ui/fields/SegmentField.vue'

const props = defineProps<{ place: Binding<Place> }>()

const SITES = [
  { label: 'Off line', value: { superNexus: false } },
  { label: 'Line', value: { lineFeet: 0, superNexus: false } },
  { label: 'Nexus', value: { nexusFeet: 0, superNexus: false } },
  { label: 'Super-nexus', value: { nexusFeet: 0, superNexus: true } },
] satisfies Choice<Place>[]

const site = computed(() => {
  const { value: place, set } = props.place
  const nearness = [isOnLine, isAtNexus, isAtSuperNexus].filter((holds) => holds(place)).length
  return { value: SITES[nearness]!.value as Place, set }
})
</script>

<template>
  <SegmentField label="Place" :bound="site" :choices="SITES" />
  <div class="columns">
    <MeasureField
      label="To a line"
      :bound="place.at('lineFeet')"
      :placeholder="place.value.nexusFeet ?? 'Far'"
      is-optional
    />
    <MeasureField label="To a nexus" :bound="place.at('nexusFeet')" placeholder="Far" is-optional />
  </div>
</template>
