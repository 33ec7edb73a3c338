<script setup lang="ts">
import { Crown, LogOut } from '@lucide/vue'
import { computed } from 'vue'
import { headsOf, type Source } from '#engine/campaign/campaign'
import { partyOf, setHeads, setLeader, setPledge } from '#engine/ritual/edits/ritual'
import { sumOf } from '#engine/rules/total'
import { figure } from '#engine/base/words'
import { offerOf } from '#engine/ritual/links/offer'
import type { Stand } from '#engine/ritual/links/stands'
import { bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import { kindOf } from '../../../pictures/source-kinds'
import CheckField from '../../../ui/fields/CheckField.vue'
import { OPTIONAL_NUMBER } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import PanelSection from '../../../ui/PanelSection.vue'
import SumBlock from '../../../ui/SumBlock.vue'
import DestinationField from './DestinationField.vue'
import { place } from '../placing'
import { useRitual } from '../ritual-store'
import { isSacrifice } from '../../../pictures/circle/tree'

const props = defineProps<{ source: Source; stand: Stand | undefined }>()

const editor = useEditor()
const store = useRitual()
const ritualId = computed(() => store.ritual!.id)
const id = computed(() => props.source.record.id)
const passes = computed(() => store.verdict?.mages.get(id.value)?.passes)
const flow = computed(() => props.stand && store.flows.get(props.stand.key))

const pledge = computed(() => ({
  value: props.stand?.link?.pledge,
  set(amount: number | undefined, gesture?: symbol) {
    editor.perform(setPledge(ritualId.value, partyOf(props.stand!), amount), gesture)
  },
}))

const heads = computed(() => ({
  value: props.stand?.link?.count,
  set(count: number | undefined, gesture?: symbol) {
    editor.perform(setHeads(ritualId.value, partyOf(props.stand!), count), gesture)
  },
}))

const link = computed(() => bindRecord('rituals', ritualId.value).at('links').at(props.stand!.index!))
const pinned = computed(() => ({
  value: link.value.value.pinned ?? false,
  set: (isPinned: boolean) => link.value.at('pinned').set(isPinned || undefined),
}))

const excess = computed(() => {
  const held = sumOf(offerOf(props.source, { sacrifice: false }, store.setup!.rules))
  return (pledge.value.value ?? 0) > held ? `Holds only ${figure(held)}.` : undefined
})
</script>

<template>
  <PanelSection title="In this ritual">
    <p v-if="stand?.role === 'leader'" class="hint">Leads from the centre of the circle.</p>
    <DestinationField v-else :loads="[{ source, stand }]" />

    <template v-if="stand && stand.role !== 'aside'">
      <div class="columns">
        <TypedField
          v-if="!isSacrifice(stand)"
          :label="headsOf(source) > 1 ? 'Pledge, each' : 'Pledge'"
          :bound="pledge"
          :as="OPTIONAL_NUMBER"
          :hint="excess"
          placeholder="All"
        />
        <TypedField
          v-if="headsOf(source) > 1 && stand.role === 'linked'"
          label="Heads on this link"
          :bound="heads"
          :as="OPTIONAL_NUMBER"
          :placeholder="headsOf(source)"
        />
      </div>
      <div v-if="stand.role === 'linked'" class="cluster">
        <CheckField v-if="source.list === 'characters'" label="Sacrificed" :bound="link.at('sacrifice')" />
        <CheckField label="Pinned" title="Arranging leaves a pinned link as it is" :bound="pinned" />
      </div>
      <p v-if="flow && stand.role === 'linked'" class="hint">The link carries {{ figure(flow.carries) }} P.P.E.</p>
      <p v-for="({ message }, i) in flow?.problems" :key="i" class="hint error">{{ message }}</p>
    </template>

    <SumBlock
      v-if="passes && passes.lines.length > 1"
      title="Passes on"
      :total="passes"
      :lines-of-mage="store.linesOfMage"
    />

    <button v-if="stand?.role === 'leader'" class="button" @click="place([{ source, stand }], { kind: 'away' })">
      <LogOut />Leave the ritual
    </button>
    <button
      v-else-if="kindOf(source) === 'mage'"
      class="button"
      @click="editor.perform(setLeader(editor.campaign, ritualId, id))"
    >
      <Crown />Make the leader
    </button>
  </PanelSection>
</template>
