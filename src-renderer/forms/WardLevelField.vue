<script setup lang="ts">
import { levelOf } from '#engine/ward/level'
import type { JudgedWard } from '#engine/ward/verdict'
import type { Bound } from '../ui/fields/binding'
import { OPTIONAL_NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'

defineProps<{ bound: Bound<number | undefined>; ward: JudgedWard }>()
</script>

<!-- W12: left blank, it follows the maker's. -->
<template>
  <TypedField label="Ward's level" :bound :as="OPTIONAL_NUMBER" :placeholder="levelOf({}, ward.setup.maker)" />
</template>
