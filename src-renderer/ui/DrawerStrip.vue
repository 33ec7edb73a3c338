<script setup lang="ts" generic="Pane extends string">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import IconButton from './IconButton.vue'
import { isPopupOpenAt } from './popups'

defineProps<{
  /** Those that have a button of their own at the right. The strip's own content may open others. */
  panes: readonly Pane[]
  /** For a picture that needs its height: the panes open at its right instead. */
  opensBeside?: boolean
}>()

/** The pane that is open, by its title. */
const open = defineModel<Pane>()
const line = useTemplateRef('line')

/** The focus goes back to the button that opened the pane. */
function close() {
  line.value!.querySelector<HTMLElement>('[aria-expanded=true]')?.focus()
  open.value = undefined
}
</script>

<!-- One line under a picture, for the best next step. Its panes open above it, and the picture makes room. -->
<template>
  <div class="strip" @keydown.esc="isPopupOpenAt($event.target) || close()">
    <div ref="line" class="line cluster">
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
    <section v-if="open" class="pane" :class="{ beside: opensBeside }" :aria-label="open">
      <div class="cluster top">
        <h2 class="title grow">{{ open }}</h2>
        <IconButton :label="`Close ${open}`" :icon="X" @click="close" />
      </div>
      <slot name="pane" :pane="open" />
    </section>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-direction: column-reverse;
}

.line {
  flex: none;
  gap: 4px;
  height: 46px;
  padding: 0 12px 0 16px;
  contain: strict;
  border-top: 1px solid var(--edge);
  background: var(--panel);
  font-size: 14px;
}

.line :deep(.tab) {
  padding-inline: 9px;
}

@media (width < 1180px) {
  .line,
  .line :deep(.tab) {
    font-size: 12px;
  }

  .line :deep(.tab) {
    padding-inline: 5px;
  }
}

.pane {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: var(--pane-height);
  contain: strict;
  border-top: 1px solid var(--edge);
  background: var(--panel);
}

.beside {
  position: absolute;
  inset: 0 0 46px auto;
  width: var(--pane-width);
  height: auto;
  border-top: 0;
  border-left: 1px solid var(--edge);
}

.top {
  padding: 6px 8px 0 16px;
}
</style>
