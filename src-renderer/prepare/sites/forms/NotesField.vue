<script setup lang="ts">
import type { Bound } from '../../../ui/fields/binding'
import { PROSE } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'

defineProps<{ bound: Bound<string> }>()
</script>

<template>
  <TypedField label="Notes" placeholder="Notes, for you alone" :bound :as="PROSE" is-multiline hides-label />
</template>
