<script setup lang="ts">
import { X } from '@lucide/vue'
import { useElementSize, useParentElement } from '@vueuse/core'
import { computed } from 'vue'
import { cardPlace, type Anchor } from './card-place'
import IconButton from './IconButton.vue'

const props = defineProps<{
  label: string
  /** What it is about, in the pixels of the element that holds the card. Without one, it takes the right edge. */
  anchor?: Anchor
}>()

defineEmits<{ close: [] }>()

const { width, height } = useElementSize(useParentElement())
const style = computed(() => {
  const place = cardPlace(props.anchor, { width: width.value, height: height.value })
  return Object.fromEntries(Object.entries(place).map(([side, pixels]) => [side, `${pixels}px`]))
})
</script>

<!-- The details of what is selected, beside it. Its top stays put as it grows, so nothing moves under the pointer. -->
<template>
  <section v-if="width > 0" class="floating-card" :style :aria-label="label" @keydown.esc="$emit('close')">
    <div class="cluster top">
      <div class="grow"><slot name="title" /></div>
      <IconButton label="Close" :icon="X" @click="$emit('close')" />
    </div>
    <div class="scrolling"><slot /></div>
  </section>
</template>

<style scoped>
.floating-card {
  position: absolute;
  z-index: 3;
  display: flex;
  flex-direction: column;
  border: 1px solid var(--edge);
  border-radius: 10px;
  background: var(--panel);
  box-shadow: var(--shadow);
}

.top {
  padding: 8px 6px 2px 12px;
}

.scrolling {
  flex: 0 1 auto;
}
</style>
