<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { LeyMap } from '#engine/campaign/records/ley-map'
import { useActions } from '../../ui/actions'
import DrawerStrip from '../../ui/DrawerStrip.vue'
import { bindState } from '../../ui/fields/binding'
import SegmentField from '../../ui/fields/SegmentField.vue'
import LandmarkList from './LandmarkList.vue'
import { lineLandmark, nexusLandmark } from './landmarks'
import { useLeyMap } from './map-store'
import ZoneKey from './ZoneKey.vue'

const PANES = ['Lines', 'Nexuses'] as const
const TOOLS = [
  { value: 'draw', label: 'Draw lines' },
  { value: 'move', label: 'Move' },
] as const

const props = defineProps<{ map: LeyMap }>()

const maps = useLeyMap()
const pane = ref<(typeof PANES)[number]>()

const hint = computed(() => {
  if (maps.tool === 'move' || maps.nexuses.length > 0) return 'Click a line or a nexus to name it.'
  return props.map.lines.length === 0 ? 'Drag across the map to draw a ley line.' : 'Cross two lines to make a nexus.'
})
const lines = computed(() => props.map.lines.map((line) => lineLandmark(props.map, line)))
/** Those that the GM has named or made super come first. */
const nexuses = computed(() =>
  maps.nexuses
    .toSorted((a, b) => Number(Boolean(b.name ?? b.isSuper)) - Number(Boolean(a.name ?? a.isSuper)))
    .map((nexus) => nexusLandmark(props.map, nexus)),
)

function addLine() {
  pane.value = undefined
  void useActions().run('add-line')
}
</script>

<template>
  <DrawerStrip v-model="pane" :panes="PANES">
    <SegmentField label="Tool" :bound="bindState(maps, 'tool')" :choices="[...TOOLS]" />
    <span class="note clipped grow">{{ hint }}</span>
    <ZoneKey />
    <template #pane>
      <LandmarkList v-if="pane === 'Lines'" label="Lines" :landmarks="lines" @chosen="pane = undefined">
        <button class="button" @click="addLine"><Plus />Add a line</button>
      </LandmarkList>
      <LandmarkList v-else label="Nexuses" :landmarks="nexuses" @chosen="pane = undefined" />
    </template>
  </DrawerStrip>
</template>
