<script setup lang="ts">
import type { Point } from '#engine/base/fields'
import MeasureField from '../../../forms/rules/MeasureField.vue'
import type { Binding } from '../../../ui/fields/binding'

defineProps<{ label: string; bound: Binding<Point> }>()
</script>

<template>
  <div class="columns grow">
    <MeasureField :label="`${label}, across`" :bound="bound.at(0)" />
    <MeasureField :label="`${label}, down`" :bound="bound.at(1)" />
  </div>
</template>
