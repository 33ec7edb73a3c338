<script setup lang="ts">
import { computed } from 'vue'
import type { WardSetup } from '#engine/ward/setup'
import type { Bound } from '../ui/fields/binding'
import { NUMBER, OPTIONAL_NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'

const props = defineProps<{ bound: Bound<number | undefined>; setup: WardSetup }>()

/** W4: once it is empowered its level cannot follow its maker's, so the field cannot be left blank. */
const isFixed = computed(() => props.setup.maker !== undefined && props.setup.state !== 'drawn')
</script>

<template>
  <TypedField v-if="isFixed" label="Ward's level" :bound="{ value: setup.level, set: bound.set }" :as="NUMBER" />
  <TypedField v-else label="Ward's level" :bound :as="OPTIONAL_NUMBER" :placeholder="setup.maker?.level ?? 1" />
</template>
