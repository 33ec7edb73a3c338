<script setup lang="ts">
import { computed } from 'vue'
import { moveToFloor } from '#engine/site/edits/floors'
import type { SiteThing } from '#engine/site/things'
import MeasureField from '../../../forms/rules/MeasureField.vue'
import { bindThing } from '../../../forms/things'
import { OPTIONAL_DECIMAL } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import { useSite } from '../site-store'
import FloorField from './FloorField.vue'
import PointFields from './PointFields.vue'

const props = defineProps<{ thing: SiteThing }>()

const store = useSite()
const form = computed(() => bindThing(store.site!, store.site!.things[props.thing.index]!))

/** It shows the usual size until one side is typed. */
const side = (axis: 0 | 1) => ({
  value: props.thing.size[axis],
  set(feet: number, gesture?: symbol) {
    const [width, depth] = props.thing.size
    form.value.at('size').set(axis === 0 ? [feet, depth] : [width, feet], gesture)
  },
})
</script>

<template>
  <div class="columns">
    <MeasureField label="Width" :bound="side(0)" />
    <MeasureField label="Depth" :bound="side(1)" />
    <TypedField
      label="Turned by"
      title="Degrees clockwise"
      :placeholder="thing.role === 'door' ? 'Its wall' : '0°'"
      :bound="form.at('angle')"
      :as="OPTIONAL_DECIMAL"
    />
  </div>
  <PointFields label="Position" :bound="form.at('at')" />
  <FloorField :move-to="(floor) => moveToFloor(store.site!, 'things', [thing.id], floor)" />
</template>
