<script setup lang="ts" generic="Pane extends string">
import { X } from '@lucide/vue'
import IconButton from './IconButton.vue'

defineProps<{
  /** Those that have a button of their own at the right. The strip's own content may open others. */
  panes: readonly Pane[]
}>()

/** The pane that is open, by its title. */
const open = defineModel<Pane>()
</script>

<!-- One line under a picture, for the best next step. Its panes open above it, and cover part of the picture. -->
<template>
  <div class="strip" @keydown.esc="open = undefined">
    <div class="line cluster">
      <div class="cluster grow"><slot /></div>
      <button
        v-for="pane in panes"
        :key="pane"
        class="tab"
        :aria-expanded="open === pane"
        @click="open = open === pane ? undefined : pane"
      >
        {{ pane }}
      </button>
    </div>
    <section v-if="open" class="pane" :aria-label="open">
      <div class="cluster top">
        <h2 class="title grow">{{ open }}</h2>
        <IconButton :label="`Close ${open}`" :icon="X" @click="open = undefined" />
      </div>
      <slot name="pane" :pane="open" />
    </section>
  </div>
</template>

<style scoped>
.strip {
  position: relative;
  z-index: 4;
}

.line {
  gap: 4px;
  height: 46px;
  padding: 0 12px 0 16px;
  contain: strict;
  border-top: 1px solid var(--edge);
  background: var(--panel);
  font-size: 14px;
}

.pane {
  position: absolute;
  inset: auto 0 100%;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: var(--pane-height);
  contain: strict;
  border-top: 1px solid var(--edge);
  background: var(--panel);
}

.top {
  padding: 6px 8px 0 16px;
}
</style>
