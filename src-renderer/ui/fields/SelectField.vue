<script setup lang="ts" generic="Value">
import { ChevronDown } from '@lucide/vue'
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
    <div class="anchor">
      <select
        v-bind="control"
        class="input"
        :value="choices.findIndex(({ value }) => value === bound.value)"
        @change="choose"
      >
        <option v-for="(choice, i) in choices" :key="i" :value="i">{{ choice.label }}</option></select
      ><ChevronDown />
    </div>
  </FieldFrame>
</template>

<style scoped>
.anchor {
  position: relative;
}

select {
  display: block;
  padding-right: 22px;
  appearance: none;
}

/* The same arrow as a picker's. */
svg {
  position: absolute;
  inset: 0 5px 0 auto;
  margin-block: auto;
  color: var(--muted);
  pointer-events: none;
}
</style>
