<script setup lang="ts">
import { computed } from 'vue'
import { EFFECT_KINDS, FEELERS, type BookFigure, type Effect } from '#engine/campaign/records/effect'
import { capitalised, listed } from '#engine/base/words'
import { FEELER_NOUNS } from '#engine/ward/effects'
import CheckField from '../ui/fields/CheckField.vue'
import { choicesOf } from '../ui/fields/choices'
import { OPTIONAL_DECIMAL, OPTIONAL_WORDS, WORDS } from '../ui/fields/notations'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'
import { bindEffect } from './effect-binding'

const FEELER_CHOICES = FEELERS.map((value) => ({ value, label: capitalised(`any ${FEELER_NOUNS[value]}`) }))
const TIMING_CHOICES = [
  { value: false, label: 'Once' },
  { value: true, label: 'Each melee round' },
]

const props = defineProps<{ effect: Effect }>()
const form = computed(() => bindEffect(props.effect))
const sampleHint = (figure: BookFigure) => (props.effect.samples.includes(figure) ? 'A sample of our own.' : undefined)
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
  <template v-if="effect.kind === 'active'">
    <div class="columns">
      <TypedField
        label="Damage dice"
        :bound="form.at('damage')"
        :as="OPTIONAL_WORDS"
        placeholder="None"
        :hint="sampleHint('damage')"
      />
      <SelectField label="Dealt" :bound="form.at('perRound')" :choices="TIMING_CHOICES" />
    </div>
    <CheckField label="The dice are for each level" :bound="form.at('perLevel')" />
    <TypedField
      label="Minutes that it lasts, for each level"
      :bound="form.at('minutesPerLevel')"
      :as="OPTIONAL_DECIMAL"
      placeholder="From your book; 0 if instant"
      :hint="sampleHint('duration')"
    />
    <TypedField
      label="Penalties"
      :bound="form.at('penalties')"
      :as="WORDS"
      placeholder="Such as −2 to strike"
      :hint="`${sampleHint('penalties') ?? ''} Power doubles each number that has a sign.`"
    />
  </template>
  <TypedField label="Drawn in" :bound="form.at('substance')" :as="WORDS" placeholder="From your book" />
  <TypedField label="Power words" :bound="form.at('powerWords')" :as="OPTIONAL_WORDS" placeholder="From your book" />
  <p v-if="effect.kind === 'active' && effect.samples.length > 0" class="hint">
    Sheets mark the {{ listed(effect.samples) }} as a sample until you type your book's.
    <button class="link" @click="form.at('samples').set([])">Keep these as mine</button>
  </p>
</template>
