<script setup lang="ts" generic="Value">
import type { Bound } from './binding'
import type { Choice } from './choices'
import FieldFrame from './FieldFrame.vue'

const props = defineProps<{
  label: string
  bound: Bound<Value>
  choices: Choice<Value>[]
  hint?: string
  hidesLabel?: boolean
}>()

const choose = ({ target }: Event) => props.bound.set(props.choices[(target as HTMLSelectElement).selectedIndex]!.value)
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :hint :hides-label>
    <select
      v-bind="control"
      class="input"
      :value="choices.findIndex(({ value }) => value === bound.value)"
      @change="choose"
    >
      <option v-for="(choice, i) in choices" :key="i" :value="i">{{ choice.label }}</option>
    </select>
  </FieldFrame>
</template>
