<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { rowsOf } from '#engine/campaign/table'
import { bindRecord } from '../campaign/bindings'
import { useOpenCampaign } from '../campaign/open-campaign'
import { recordActions } from '../campaign/record-actions'
import { commandsIn, offerActions, useActions } from '../shell/actions'
import EmptyState from '../ui/EmptyState.vue'
import { choicesOf } from '../ui/fields/choices'
import SegmentField from '../ui/fields/SegmentField.vue'
import RecordSwitcher from '../ui/RecordSwitcher.vue'
import RitualCanvas from './canvas/RitualCanvas.vue'
import OutlinePanel from './OutlinePanel.vue'
import { place } from './placing'
import { useRitual } from './ritual-store'
import RitualInspector from './RitualInspector.vue'
import RosterPanel from './RosterPanel.vue'

const PANELS = ['roster', 'outline'] as const

const bench = useOpenCampaign()
const store = useRitual()
const actions = useActions()
const panel = ref<(typeof PANELS)[number]>('roster')
const panelChoice = computed(() => ({ value: panel.value, set: (next: typeof panel.value) => (panel.value = next) }))

offerActions([
  ...recordActions('rituals', () => store.ritual?.id, store.choose),
  {
    id: 'leave-ritual',
    menu: 'Edit',
    group: 'selection',
    label: 'Remove from the ritual',
    accelerator: 'Delete',
    isEnabled: () => store.selectedStand !== undefined,
    run: () => place({ source: store.selectedStand!.source, stand: store.selectedStand }, { kind: 'away' }),
  },
])
</script>

<template>
  <div v-if="store.ritual" class="screen">
    <section class="panel" aria-label="Cast of the ritual" data-takes-back>
      <div class="top stack">
        <RecordSwitcher
          noun="Ritual"
          :name="bindRecord('rituals', store.ritual.id).at('name')"
          :current-id="store.ritual.id"
          :others="rowsOf(bench.campaign.rituals)"
          :commands="commandsIn('record')"
          @pick="store.choose"
        />
        <SegmentField label="List" :bound="panelChoice" :choices="choicesOf(PANELS)" />
      </div>
      <RosterPanel v-if="panel === 'roster'" />
      <OutlinePanel v-else />
    </section>
    <RitualCanvas :key="store.ritual.id" />
    <RitualInspector />
  </div>
  <EmptyState
    v-else
    title="No rituals yet"
    text="Choose a spell, drag mages and cultists onto the circle, and see at once whether it can be cast."
  >
    <button class="button primary" @click="actions.run('new-record')"><Plus />New ritual</button>
  </EmptyState>
</template>

<style scoped>
.top {
  padding: 8px;
}
</style>
