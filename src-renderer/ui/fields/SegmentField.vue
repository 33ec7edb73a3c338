<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import type { Bound } from './binding'
import type { Choice } from './choices'

defineProps<{ label: string; bound: Bound<Value>; choices: Choice<Value>[] }>()
const group = useId()
</script>

<template>
  <div class="segments" role="radiogroup" :aria-label="label">
    <label v-for="(choice, i) in choices" :key="i">
      <input type="radio" :name="group" :checked="choice.value === bound.value" @change="bound.set(choice.value)" />
      {{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  padding: 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--ground);
}

label {
  position: relative;
  flex: auto;
  padding: 2px 6px;
  border-radius: 4px;
  color: var(--muted);
  text-align: center;
  white-space: nowrap;
}

label:has(:checked) {
  background: var(--selected);
  box-shadow: inset 0 0 0 1px var(--edge-strong);
  color: var(--text);
}

label:has(:focus-visible) {
  outline: 2px solid var(--text);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
