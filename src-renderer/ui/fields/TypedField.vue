<script setup lang="ts" generic="Value">
import type { Bound } from './binding'
import FieldFrame from './FieldFrame.vue'
import { useTyping, type Notation } from './typing'

const props = defineProps<{
  label: string
  bound: Bound<Value>
  as: Notation<Value>
  placeholder?: string | number
  hint?: string
  hidesLabel?: boolean
  isMultiline?: boolean
}>()

const { text, fault, isAccepted, listeners } = useTyping(() => props.bound, props.as)
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :hint :fault :hides-label>
    <component
      :is="isMultiline ? 'textarea' : 'input'"
      v-bind="control"
      class="input"
      :data-edits-campaign="!bound.isScratch && isAccepted"
      :value="text"
      :placeholder
      v-on="listeners"
    />
  </FieldFrame>
</template>
