<script setup lang="ts">
import type { Id } from '#engine/base/fields'
import type { Edit } from '#engine/campaign/edits/edit'
import { bindEdit } from '../../../state/bindings'
import { choicesAmong } from '../../../ui/fields/choices'
import SelectField from '../../../ui/fields/SelectField.vue'
import { useSite } from '../site-store'

defineProps<{ moveTo: (floor: Id) => Edit }>()

const store = useSite()
</script>

<!-- What is selected is always on the floor in view. -->
<template>
  <SelectField
    v-if="store.site!.floors.length > 1"
    label="On the floor"
    :bound="bindEdit(store.floor!.id, moveTo)"
    :choices="choicesAmong(store.site!.floors)"
  />
</template>
