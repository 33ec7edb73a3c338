<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { remembered } from './remembered'

const props = defineProps<{ title: string; isFolded?: boolean }>()
const state = remembered(`section ${props.title}`, props.isFolded ? ['folded', 'open'] : ['open', 'folded'])
defineExpose({ unfold: () => (state.value = 'open') })

// Left to fold itself, the element tells of it only later, and would then overrule an `unfold` made in between.
const toggle = () => (state.value = state.value === 'open' ? 'folded' : 'open')
</script>

<template>
  <details :open="state === 'open'">
    <summary class="eyebrow cluster" @click.prevent="toggle"><ChevronRight />{{ title }}</summary>
    <div v-if="state === 'open'" class="stack"><slot /></div>
  </details>
</template>

<style scoped>
details {
  border-bottom: 1px solid var(--edge);
}

summary {
  gap: 2px;
  padding: 9px 8px;
  cursor: pointer;
}

summary svg {
  width: 14px;
}

[open] > summary {
  padding-bottom: 5px;
}

[open] > summary svg {
  rotate: 90deg;
}

.stack {
  padding: 0 12px 12px;
}
</style>
