<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import { setWardState } from '#engine/campaign/edits/site'
import type { Id } from '#engine/campaign/records/fields'
import { WARD_STATES, type Ward } from '#engine/campaign/records/site'
import { counted } from '#engine/explain/words'
import { activationsOf } from '#engine/ward/numbers'
import { isTrigger } from '#engine/ward/symbols'
import { useOpenCampaign } from '../campaign/open-campaign'
import PersonPicker from '../roster/PersonPicker.vue'
import { useSheetChoice } from '../sheets/sheet-choice'
import { choicesOf, orNone } from '../ui/fields/choices'
import { OPTIONAL_NUMBER, PROSE } from '../ui/fields/notations'
import SegmentField from '../ui/fields/SegmentField.vue'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'
import PanelSection from '../ui/PanelSection.vue'
import BearerFields from './BearerFields.vue'
import EffectForm from './EffectForm.vue'
import NameFields from './NameFields.vue'
import { useWard } from './ward-store'

const bench = useOpenCampaign()
const store = useWard()
const sheets = useSheetChoice()
const entry = computed(() => store.entry!)
const setup = computed(() => store.setup!)
const phrase = computed(() => store.appraisal!.phrase)

/** W4: a ward that is past drawing has its level fixed, at its new maker's. */
const makeBy = (id: Id, { characters } = bench.campaign) => {
  const level = setup.value.state === 'drawn' ? undefined : characters.byId.get(id)!.level
  return together('choose the maker', store.setting('maker', id), store.setting('level', level))
}

const makerHint = computed(() => {
  const { maker, rules } = setup.value
  return maker && `Level ${maker.level}; empowers ${counted(activationsOf(maker, rules).value, 'phrase')} a day.`
})

const state = computed(() => ({
  value: setup.value.state,
  set: (next: Ward['state']) => bench.perform(setWardState(entry.value.site!.id, entry.value.record.id, next)),
}))

const attachable = computed(() => {
  const others = entry.value.site?.wards.filter((ward) => ward !== entry.value.record) ?? []
  return orNone(
    'Nothing',
    others.map(({ id, name }) => ({ value: id, label: name })),
  )
})
</script>

<template>
  <aside class="panel" aria-label="Details">
    <div :key="entry.key" class="scrolling">
      <PanelSection title="Maker">
        <div class="maker">
          <PersonPicker label="Maker" :chosen="entry.record.maker" :assign="makeBy" />
          <TypedField
            label="At level"
            :bound="store.form.at('level')"
            :as="OPTIONAL_NUMBER"
            :placeholder="setup.maker?.level ?? 1"
          />
        </div>
        <p v-if="makerHint" class="hint">{{ makerHint }}</p>
        <SegmentField v-if="entry.site" label="State" :bound="state" :choices="choicesOf(WARD_STATES)" />
      </PanelSection>
      <PanelSection title="Where it is drawn">
        <BearerFields />
        <SelectField
          v-if="entry.site && (isTrigger(phrase.action) || entry.record.fires)"
          label="Attached ward that it fires"
          :bound="store.form.at('fires')"
          :choices="attachable"
        />
      </PanelSection>
      <PanelSection title="True names"><NameFields /></PanelSection>
      <PanelSection v-if="phrase.effect" :title="`Effect: ${phrase.effect.name}`" is-folded>
        <EffectForm :key="phrase.effect.id" :effect="phrase.effect" />
      </PanelSection>
      <PanelSection title="Notes" :is-folded="!entry.record.notes">
        <TypedField label="Notes" :bound="store.form.at('notes')" :as="PROSE" is-multiline hides-label />
      </PanelSection>
    </div>
    <div class="padded stack">
      <button class="button" @click="sheets.preview(entry.site?.id)"><Printer />Ward sheet</button>
    </div>
  </aside>
</template>

<style scoped>
.maker {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 70px;
  gap: 8px;
}
</style>
