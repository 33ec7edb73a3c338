<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { setWardState } from '#engine/ward/edits'
import { WARD_STATES } from '#engine/campaign/records/site'
import { isTrigger } from '#engine/rules/ward-symbols'
import type { WardInSite } from '#engine/ward/setup'
import { bindEdit } from '../../state/bindings'
import { useActions } from '../../ui/actions'
import EffectForm from '../../forms/EffectForm.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import { choicesAmong, choicesOf, orNone } from '../../ui/fields/choices'
import { PROSE } from '../../ui/fields/notations'
import SegmentField from '../../ui/fields/SegmentField.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TypedField from '../../ui/fields/TypedField.vue'
import PanelSection from '../../ui/PanelSection.vue'
import BearerFields from './BearerFields.vue'
import MakerFields from './MakerFields.vue'
import NameFields from './NameFields.vue'
import { useWard } from './ward-store'
import { reveal } from '../../state/reveal'

const store = useWard()
const actions = useActions()
const entry = computed(() => store.entry!)
const phrase = computed(() => store.verdict!.phrase)

const stateOf = (ward: WardInSite) => bindEdit(ward.record.state, (next) => setWardState(ward, next))

const mark = (field: 'carved' | 'hidden') => ({
  set: store.form.at(field).set,
  value: Boolean(store.form.value[field]),
})

const attachable = computed(() => {
  const others = entry.value.site?.wards.filter((ward) => ward !== entry.value.record) ?? []
  return orNone('Nothing', choicesAmong(others))
})
</script>

<template>
  <aside class="panel" aria-label="Details">
    <div :key="entry.key" class="scrolling">
      <PanelSection title="Maker">
        <MakerFields />
        <SegmentField v-if="entry.site" label="State" :bound="stateOf(entry)" :choices="choicesOf(WARD_STATES)" />
      </PanelSection>
      <PanelSection title="Where it is drawn">
        <BearerFields />
        <div class="cluster wrapping marks">
          <CheckField v-if="entry.site" label="Carved" :bound="mark('carved')" />
          <CheckField label="Hidden from the players" :bound="mark('hidden')" />
        </div>
        <SelectField
          v-if="entry.site && (isTrigger(phrase.action) || entry.record.fires)"
          label="Attached ward that it fires"
          :bound="store.form.at('fires')"
          :choices="attachable"
        />
      </PanelSection>
      <NameFields />
      <PanelSection v-if="phrase.effect" :title="`Effect: ${phrase.effect.name}`" is-folded>
        <EffectForm :key="phrase.effect.id" :effect="phrase.effect" />
        <p class="hint">
          These apply to every ward that has this effect.
          <button class="link" @click="reveal({ list: 'effects', id: phrase.effect.id })">
            Change its glyph, reset or delete it
          </button>
        </p>
      </PanelSection>
      <PanelSection title="Notes" :is-folded="!entry.record.notes">
        <TypedField label="Notes" :bound="store.form.at('notes')" :as="PROSE" is-multiline hides-label />
      </PanelSection>
    </div>
    <div class="padded stack">
      <button class="button" @click="actions.run('ward-sheet')"><Printer />Ward sheet</button>
    </div>
  </aside>
</template>

<style scoped>
.cluster.marks {
  column-gap: 16px;
}
</style>
