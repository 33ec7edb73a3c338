<script setup lang="ts">
import { ref, useId } from 'vue'

defineProps<{ label: string; align: 'start' | 'end' }>()

const id = useId()
const isOpen = ref(false)
const opener = { popovertarget: id }
</script>

<!-- The `figure` slot is a button that binds `opener`, and opens the sum that is the default slot. -->
<template>
  <slot name="figure" :opener />
  <!-- The browser's own popover: these figures change with every key, and reka-ui's is five components to update. -->
  <Teleport to="body">
    <div
      :id
      class="floating"
      :class="align"
      popover
      role="dialog"
      :aria-label="isOpen ? label : undefined"
      @beforetoggle="isOpen = $event.newState === 'open'"
    >
      <div v-if="isOpen" class="sum stack"><slot /></div>
    </div>
  </Teleport>
</template>

<style scoped>
.floating {
  inset: auto;
  margin: 6px 0;
  /* Where neither side has room for all of it, it takes the larger and scrolls. */
  max-height: min(100% - 12px, 680px);
  position-try-order: most-height;
  color: inherit;
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline;
}

.end {
  position-area: bottom span-left;
}

.sum {
  gap: 12px;
  width: 420px;
  padding: 8px 10px 8px 12px;
  font-size: 13px;
  user-select: text;
}
</style>
