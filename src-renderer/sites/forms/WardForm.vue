<script setup lang="ts">
import { PencilRuler } from '@lucide/vue'
import { computed } from 'vue'
import { changeWard, setWardState } from '#engine/campaign/edits/site'
import type { Id } from '#engine/campaign/records/fields'
import { WARD_STATES, type Ward } from '#engine/campaign/records/site'
import { Refusal } from '#engine/explain/refusal'
import type { SiteWard } from '#engine/site/wards'
import { addsName, TOO_LATE_FOR_NAMES } from '#engine/ward/compose'
import { readPhrase } from '#engine/ward/grammar'
import { isTrigger } from '#engine/ward/symbols'
import { bindRecord } from '../../campaign/bindings'
import { useOpenCampaign } from '../../campaign/open-campaign'
import PersonPicker from '../../roster/PersonPicker.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import { choicesOf, orNone } from '../../ui/fields/choices'
import { WORDS } from '../../ui/fields/notations'
import SegmentField from '../../ui/fields/SegmentField.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import TypedField from '../../ui/fields/TypedField.vue'
import type { Notation } from '../../ui/fields/typing'
import PanelSection from '../../ui/PanelSection.vue'
import GlyphStrip from '../../wards/GlyphStrip.vue'
import { useWard } from '../../wards/ward-store'
import { useSite } from '../site-store'
import AreaFields from './AreaFields.vue'

const props = defineProps<{ ward: SiteWard }>()

const bench = useOpenCampaign()
const store = useSite()
const composer = useWard()
const survey = computed(() => store.survey!)
const reading = computed(() => survey.value.readings[props.ward.index]!)
const form = computed(() => bindRecord('sites', store.site!.id).at('wards').at(props.ward.index))

/** W9 */
const PHRASE: Notation<string> = {
  show: String,
  read(text) {
    const { setup, appraisal } = reading.value
    const isTooLate =
      setup.state !== 'drawn' && addsName(appraisal.phrase, readPhrase(text, setup.effects, setup.rules))
    if (isTooLate) throw new Refusal(`${TOO_LATE_FOR_NAMES.message} Mark it as drawn first.`)
    return text
  },
}

const state = computed(() => ({
  value: props.ward.record.state,
  set: (next: Ward['state']) => bench.perform(setWardState(store.site!.id, props.ward.id, next)),
}))
const choiceOf = ({ id, name }: { id: Id; name: string }) => ({ value: id, label: name })
const others = computed(() =>
  orNone('Nothing', survey.value.wards.filter((other) => other !== props.ward).map(choiceOf)),
)
const setMaker = (maker: Id) =>
  changeWard(store.site!.id, props.ward.id, "change the ward's maker", (ward, { characters }) => {
    ward.maker = maker
    if (ward.state === 'drawn') delete ward.level
    else ward.level = characters.byId.get(maker)!.level
  })
</script>

<template>
  <section :aria-label="ward.name">
    <div class="padded stack">
      <TypedField label="Ward name" :bound="form.at('name')" :as="WORDS" />
      <TypedField
        label="Phrase"
        :bound="form.at('phrase')"
        :as="PHRASE"
        placeholder="PBI fire area-of-effect"
        is-multiline
      />
      <div class="cluster">
        <GlyphStrip class="grow" :symbols="reading.appraisal.phrase.symbols" :effects="reading.setup.effects" />
        <button class="button" title="Open it in the composer" @click="composer.open(store.site!.id, ward.id)">
          <PencilRuler />Tiles
        </button>
      </div>
      <SegmentField label="State" :bound="state" :choices="choicesOf(WARD_STATES)" />
      <p class="hint" role="note" aria-label="In plain English">{{ reading.appraisal.english.join(' ') }}</p>
      <SelectField
        v-if="isTrigger(ward.action) || ward.fires !== undefined"
        label="Fires"
        :bound="form.at('fires')"
        :choices="others"
      />
    </div>
    <PanelSection v-if="ward.area" title="Area"><AreaFields :ward :form /></PanelSection>
    <PanelSection title="Making">
      <div class="columns">
        <PersonPicker label="Maker" :chosen="ward.record.maker" :assign="setMaker" />
        <SelectField label="Bearer" :bound="form.at('on')" :choices="survey.things.map(choiceOf)" />
      </div>
      <div class="columns">
        <CheckField label="Carved" :bound="form.at('carved')" />
        <CheckField label="Hidden" :bound="form.at('hidden')" />
      </div>
    </PanelSection>
  </section>
</template>
