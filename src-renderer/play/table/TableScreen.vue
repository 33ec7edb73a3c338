<script setup lang="ts">
import { deleteRecord } from '../../state/chosen'
import EmptyState from '../../ui/EmptyState.vue'
import DeathView from './DeathView.vue'
import DowntimeView from './DowntimeView.vue'
import LogPanel from './LogPanel.vue'
import RitualPlay from './RitualPlay.vue'
import ScenePanel from './ScenePanel.vue'
import SitePlay from './SitePlay.vue'
import SiteTally from './SiteTally.vue'
import { useTable } from './table-store'

const store = useTable()
</script>

<template>
  <div class="screen">
    <ScenePanel />
    <div class="stack padded board">
      <DeathView v-if="store.page === 'death'" />
      <DowntimeView v-else-if="!store.scene" />
      <RitualPlay v-else-if="store.running" :key="store.scene.id" :running="store.running" />
      <SitePlay v-else-if="store.visit" :key="`site ${store.scene.id}`" v-bind="store.visit" />
      <EmptyState v-else :title="store.scene.name" :text="`Its ${store.scene.kind} has been deleted.`">
        <button class="button" data-removes @click="deleteRecord('scenes', store.scene.id)">Clear the scene</button>
      </EmptyState>
    </div>
    <LogPanel><SiteTally v-if="store.visit" v-bind="store.visit" /></LogPanel>
  </div>
</template>

<style scoped>
.screen {
  grid-template-columns: max(212px, var(--list-width)) minmax(0, 1fr) clamp(200px, 33vw - 118px, 400px);
}

.board {
  gap: 10px;
  min-height: 0;
  overflow-y: auto;
  container: board / inline-size;
}

/* Controls to hit without looking up from the players. */
.board :deep(.button.big) {
  min-height: 44px;
  padding-inline: 16px;
  font-size: 15px;
}
</style>
