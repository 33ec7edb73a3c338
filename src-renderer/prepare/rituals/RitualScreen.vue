<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { useFirstRecord } from '../../state/first-record'
import ListSwitcher from '../../forms/ListSwitcher.vue'
import { offerActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import { choicesOf } from '../../ui/fields/choices'
import SegmentField from '../../ui/fields/SegmentField.vue'
import RitualCanvas from './canvas/RitualCanvas.vue'
import RitualDrawer from './drawer/RitualDrawer.vue'
import { useLeyMap } from './map/map-store'
import MapCanvas from './map/MapCanvas.vue'
import MapList from './map/MapList.vue'
import OutlinePanel from './OutlinePanel.vue'
import { ritualActions } from './ritual-actions'
import { PANELS, useRitual } from './ritual-store'
import RitualInspector from './inspector/RitualInspector.vue'
import RosterPanel from './RosterPanel.vue'

const [store, maps] = [useRitual(), useLeyMap()]
const begin = useFirstRecord(useTemplateRef('inspector'))
const panel = computed(() => ({ value: store.panel, set: store.show }))

offerActions(ritualActions())
</script>

<template>
  <div v-if="store.ritual" class="ritual">
    <div class="screen">
      <!-- A token goes back to the roster, but one that is let go over the outline has only been clicked unsteadily. -->
      <section class="panel" aria-label="Cast of the ritual" :data-takes-back="store.panel === 'roster'">
        <div class="top stack">
          <ListSwitcher :id="store.ritual.id" list="rituals" @pick="store.choose" />
          <SegmentField label="List" :bound="panel" :choices="choicesOf(PANELS)" />
        </div>
        <RosterPanel v-if="store.panel === 'roster'" />
        <OutlinePanel v-else-if="store.panel === 'outline'" />
        <MapList v-else />
      </section>
      <RitualCanvas v-if="store.panel !== 'ley-map'" :key="store.ritual.id" />
      <MapCanvas v-else-if="maps.map" :key="`map ${maps.map.id}`" :map="maps.map" />
      <EmptyState
        v-else
        title="No ley map yet"
        text="Draw the lines on a blank sheet or over your own map, then drag the ritual about and watch the verdict."
      >
        <button class="button primary" @click="maps.add"><Plus />New map</button>
      </EmptyState>
      <RitualInspector ref="inspector" />
    </div>
    <RitualDrawer />
  </div>
  <EmptyState
    v-else
    title="No rituals yet"
    text="Choose a spell, drag mages and cultists onto the circle, and see at once whether it can be cast."
  >
    <button class="button primary" @click="begin"><Plus />New ritual</button>
  </EmptyState>
</template>

<style scoped>
.ritual {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
</style>
