<script setup lang="ts">
import { ContextMenuContent, ContextMenuItem, ContextMenuPortal, ContextMenuRoot, ContextMenuTrigger } from 'reka-ui'
import { commandsIn, keysText } from './actions'

defineProps<{ groups: string[] }>()

/** The menu hears Escape on the window, where the shortcuts are heard too. */
const keepFromShortcuts = (event: KeyboardEvent) => event.key !== 'Escape' && event.stopPropagation()
</script>

<!-- Gives its one child a context menu of the enabled actions in these groups. -->
<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child :disabled="groups.length === 0"><slot /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="floating" :collision-padding="8" @keydown="keepFromShortcuts">
        <div v-for="group in groups" :key="group" class="group" role="group">
          <ContextMenuItem v-for="action in commandsIn(group)" :key="action.id" class="row" @select="action.run()">
            <span class="clipped">{{ action.label }}</span>
            <span class="hint" aria-hidden="true">{{ keysText(action) }}</span>
          </ContextMenuItem>
        </div>
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>

<style scoped>
.group {
  width: 250px;
}

.group:not(:empty) ~ .group:not(:empty) {
  margin-top: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--edge);
}

.row {
  min-height: 27px;
}
</style>
