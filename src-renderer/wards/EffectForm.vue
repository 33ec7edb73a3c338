<script setup lang="ts">
import { computed } from 'vue'
import { setEffectField } from '#engine/campaign/edits/effects'
import { EFFECT_KINDS, FEELERS, type Effect } from '#engine/campaign/records/effect'
import { capitalised } from '#engine/explain/words'
import { FEELER_NOUNS } from '#engine/ward/effects'
import { useOpenCampaign } from '../campaign/open-campaign'
import { bind } from '../ui/fields/binding'
import { choicesOf } from '../ui/fields/choices'
import { OPTIONAL_NUMBER, WORDS } from '../ui/fields/notations'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'

const FEELER_CHOICES = FEELERS.map((value) => ({ value, label: capitalised(`any ${FEELER_NOUNS[value]}`) }))

const props = defineProps<{ effect: Effect }>()
const bench = useOpenCampaign()
const form = computed(() =>
  bind(props.effect, (path, value, gesture) => bench.perform(setEffectField(props.effect, path, value), gesture)),
)
</script>

<template>
  <div class="columns">
    <SelectField label="Kind" :bound="form.at('kind')" :choices="choicesOf(EFFECT_KINDS)" />
    <SelectField label="Felt by" :bound="form.at('feels')" :choices="FEELER_CHOICES" />
  </div>
  <TypedField
    label="One who fails the save…"
    :bound="form.at('outcome')"
    :as="WORDS"
    :placeholder="`suffers ${effect.name.toLowerCase()}`"
  />
  <TypedField
    v-if="effect.kind === 'active'"
    label="Minutes that it lasts, for each level"
    :bound="form.at('minutesPerLevel')"
    :as="OPTIONAL_NUMBER"
    placeholder="From your book; 0 if instant"
    :hint="effect.samples.includes('duration') ? 'A sample figure of our own. Replace it from your book.' : undefined"
  />
  <TypedField label="Drawn in" :bound="form.at('substance')" :as="WORDS" placeholder="From your book" />
  <p class="hint">These apply to every ward in the campaign that has this effect.</p>
</template>
