<script setup lang="ts">
import { Plus } from '@lucide/vue'
import EmptyState from '../../ui/EmptyState.vue'
import { useLeyMap } from './map-store'
import MapCanvas from './MapCanvas.vue'
import MapPanel from './MapPanel.vue'

const maps = useLeyMap()
</script>

<template>
  <div v-if="maps.map" class="screen without-details">
    <div class="panel"><MapPanel :key="maps.map.id" :map="maps.map" /></div>
    <MapCanvas :key="maps.map.id" :map="maps.map" />
  </div>
  <EmptyState
    v-else
    title="No ley map yet"
    text="Draw the lines on a blank sheet or over your own map, then drag a ritual about and watch the verdict."
  >
    <button class="button primary" @click="maps.add"><Plus />New map</button>
  </EmptyState>
</template>
