<script setup lang="ts">
import { Crown, LogOut } from '@lucide/vue'
import { computed } from 'vue'
import { headsOf } from '#engine/campaign/campaign'
import { setHeads, setLeader, setPledge } from '#engine/ritual/edits/ritual'
import { sumOf } from '#engine/rules/total'
import { figure } from '#engine/base/words'
import { FULL_PLEDGE, offerOf } from '#engine/gathering/offer'
import type { Token } from '#engine/ritual/tokens'
import { isLoneMage } from '#engine/gathering/setup'
import { bindEdit, bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import CheckField from '../../../ui/fields/CheckField.vue'
import { OPTIONAL_NUMBER } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import PanelSection from '../../../ui/PanelSection.vue'
import SumBlock from '../../../ui/SumBlock.vue'
import DestinationField from './DestinationField.vue'
import { place } from '../placing'
import { useRitual } from '../ritual-store'
import { isSacrifice } from '../../../pictures/circle/tree'

const props = defineProps<{ token: Token }>()

const editor = useEditor()
const store = useRitual()
const ritualId = computed(() => store.ritual!.id)
const source = computed(() => props.token.source)
const passes = computed(() => store.verdict?.mages.get(source.value.record.id)?.passes)
const flow = computed(() => store.flows.get(props.token.key))

const pledge = computed(() =>
  bindEdit(props.token.link?.pledge, (next) => setPledge(ritualId.value, props.token, next)),
)
const heads = computed(() => bindEdit(props.token.link?.count, (next) => setHeads(ritualId.value, props.token, next)))
const link = computed(() => bindRecord('rituals', ritualId.value).at('links').at(props.token.index!))
const pinned = computed(() => ({
  value: link.value.value.pinned ?? false,
  set: (isPinned: boolean) => link.value.at('pinned').set(isPinned || undefined),
}))

const excess = computed(() => {
  const held = sumOf(offerOf(source.value, FULL_PLEDGE, store.setup!.rules))
  return (props.token.link?.pledge ?? 0) > held ? `Holds only ${figure(held)}.` : undefined
})
</script>

<template>
  <PanelSection title="In this ritual">
    <p v-if="token.role === 'leader'" class="hint">Leads from the centre of the circle.</p>
    <DestinationField v-else :tokens="[token]" />

    <template v-if="token.role === 'leader' || token.role === 'linked'">
      <div class="columns">
        <TypedField
          v-if="!isSacrifice(token)"
          :label="headsOf(source) > 1 ? 'Pledge, each' : 'Pledge'"
          :bound="pledge"
          :as="OPTIONAL_NUMBER"
          :hint="excess"
          placeholder="All"
        />
        <TypedField
          v-if="headsOf(source) > 1 && token.role === 'linked'"
          label="Heads on this link"
          :bound="heads"
          :as="OPTIONAL_NUMBER"
          :placeholder="headsOf(source)"
        />
      </div>
      <div v-if="token.role === 'linked'" class="cluster">
        <CheckField v-if="source.list === 'characters'" label="Sacrificed" :bound="link.at('sacrifice')" />
        <CheckField label="Pinned" title="Arranging leaves a pinned link as it is" :bound="pinned" />
      </div>
      <p v-if="flow && token.role === 'linked'" class="hint">The link carries {{ figure(flow.carries) }} P.P.E.</p>
      <p v-for="({ message }, i) in flow?.problems" :key="i" class="hint error">{{ message }}</p>
    </template>

    <SumBlock
      v-if="passes && passes.lines.length > 1"
      title="Passes on"
      :total="passes"
      :lines-of-mage="store.linesOfMage"
    />

    <button v-if="token.role === 'leader'" class="button" @click="place([token], { kind: 'away' })">
      <LogOut />Leave the ritual
    </button>
    <button v-else-if="isLoneMage(source)" class="button" @click="editor.perform(setLeader(ritualId, source.record))">
      <Crown />Make the leader
    </button>
  </PanelSection>
</template>
