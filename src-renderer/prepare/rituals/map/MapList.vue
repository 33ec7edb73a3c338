<script setup lang="ts">
import { rowsOf } from '#engine/campaign/table'
import { bindRecord } from '../../../state/bindings'
import { deleteRecord, duplicated } from '../../../state/chosen'
import { useEditor } from '../../../state/editor'
import RecordSwitcher from '../../../ui/RecordSwitcher.vue'
import { useLeyMap } from './map-store'
import MapPanel from './MapPanel.vue'

const [editor, maps] = [useEditor(), useLeyMap()]

const commands = [
  { label: 'New map', run: maps.add },
  { label: 'Duplicate map', run: () => maps.choose(duplicated('maps', maps.map!.id)) },
  { label: 'Delete map', run: () => deleteRecord('maps', maps.map!.id) },
]
</script>

<template>
  <template v-if="maps.map">
    <RecordSwitcher
      class="switcher"
      noun="Map"
      :name="bindRecord('maps', maps.map.id).at('name')"
      :current-id="maps.map.id"
      :others="rowsOf(editor.campaign.maps)"
      :commands
      @pick="maps.choose"
    />
    <MapPanel :key="maps.map.id" :map="maps.map" />
  </template>
</template>

<style scoped>
.switcher {
  padding: 0 8px 6px;
}
</style>
