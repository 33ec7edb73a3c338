<script setup lang="ts">
import { isLevelFixed, levelOf } from '#engine/ward/level'
import type { JudgedWard } from '#engine/ward/verdict'
import type { Bound } from '../ui/fields/binding'
import { NUMBER, OPTIONAL_NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'

defineProps<{ bound: Bound<number | undefined>; ward: JudgedWard }>()
</script>

<!-- W4: a level that is fixed cannot be left blank. -->
<template>
  <TypedField
    v-if="isLevelFixed(ward.record)"
    label="Ward's level"
    :bound="{ value: ward.setup.level, set: bound.set }"
    :as="NUMBER"
  />
  <TypedField v-else label="Ward's level" :bound :as="OPTIONAL_NUMBER" :placeholder="levelOf({}, ward.setup.maker)" />
</template>
