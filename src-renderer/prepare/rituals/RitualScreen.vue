<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import { choicesOf } from '../../ui/fields/choices'
import SegmentField from '../../ui/fields/SegmentField.vue'
import RitualCanvas from './canvas/RitualCanvas.vue'
import RitualDrawer from './drawer/RitualDrawer.vue'
import OutlinePanel from './OutlinePanel.vue'
import { PANELS, useRitual } from './ritual-store'
import RitualInspector from './inspector/RitualInspector.vue'
import RosterPanel from './RosterPanel.vue'

const store = useRitual()
const panel = computed(() => ({ value: store.panel, set: store.show }))
</script>

<template>
  <div v-if="store.ritual" class="ritual">
    <div class="screen">
      <!-- A token goes back to the roster, but one that is let go over the outline has only been clicked unsteadily. -->
      <section class="panel" aria-label="Cast of the ritual" :data-takes-back="store.panel === 'roster'">
        <div class="top stack">
          <SegmentField label="List" :bound="panel" :choices="choicesOf(PANELS)" />
        </div>
        <RosterPanel v-if="store.panel === 'roster'" />
        <OutlinePanel v-else />
      </section>
      <RitualCanvas :key="store.ritual.id" />
      <RitualInspector />
    </div>
    <RitualDrawer />
  </div>
  <EmptyState
    v-else
    title="No rituals yet"
    text="Choose a spell, drag mages and cultists onto the circle, and see at once whether it can be cast."
  >
    <button class="button primary" @click="useActions().run('new-record')"><Plus />New ritual</button>
  </EmptyState>
</template>

<style scoped>
.ritual {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
</style>
