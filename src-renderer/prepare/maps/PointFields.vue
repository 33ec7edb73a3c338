<script setup lang="ts">
import type { Point } from '#engine/base/fields'
import type { LeyMap } from '#engine/campaign/records/ley-map'
import { feetPerUnit } from '#engine/ley/map'
import MeasureField from '../../forms/rules/MeasureField.vue'
import type { Bound } from '../../ui/fields/binding'

const props = defineProps<{ label: string; map: LeyMap; bound: Bound<Point> }>()

const feetAlong = (axis: 0 | 1): Bound<number> => ({
  value: +(props.bound.value[axis] * feetPerUnit(props.map)).toFixed(5),
  set: (feet, gesture) =>
    props.bound.set(props.bound.value.with(axis, feet / feetPerUnit(props.map)) as Point, gesture),
})
</script>

<!-- A point on the map, measured from its top left corner. -->
<template>
  <div class="columns">
    <MeasureField :label="`${label} across`" :bound="feetAlong(0)" measures="long-distance" />
    <MeasureField :label="`${label} down`" :bound="feetAlong(1)" measures="long-distance" />
  </div>
</template>
