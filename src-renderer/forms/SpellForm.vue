<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import { DEFENSES, REACHES } from '#engine/campaign/records/spell'
import { bindRecord } from '../state/bindings'
import MeasureField from './rules/MeasureField.vue'
import CheckField from '../ui/fields/CheckField.vue'
import { choicesOf } from '../ui/fields/choices'
import { NUMBER_OR_DICE, optional, OPTIONAL_DECIMAL, PROSE } from '../ui/fields/notations'
import SelectField from '../ui/fields/SelectField.vue'
import TypedField from '../ui/fields/TypedField.vue'
import PanelSection from '../ui/PanelSection.vue'
import NameField from './NameField.vue'
import SpellFigures from './SpellFigures.vue'

const OPTIONAL_DICE = optional(NUMBER_OR_DICE)
const UNSET = 'From your book'

const props = defineProps<{ id: Id }>()
const form = computed(() => bindRecord('spells', props.id))
const needs = computed(() => form.value.at('needs'))
const perLevel = computed(() => form.value.at('perLevel'))
</script>

<template>
  <PanelSection title="Spell">
    <NameField :id list="spells" />
    <SpellFigures :id />
    <div class="columns">
      <SelectField label="Defense" :bound="form.at('defense')" :choices="choicesOf(DEFENSES)" />
      <SelectField label="Reaches by" :bound="form.at('reach')" :choices="choicesOf(REACHES)" />
    </div>
    <div class="scaled" role="group" aria-label="Range figure">
      <MeasureField label="Full range" :bound="form.at('rangeFeet')" is-optional :placeholder="UNSET" />
      <CheckField class="beside-field" label="Per level" :bound="perLevel.at('range')" />
    </div>
    <div class="scaled" role="group" aria-label="Duration figure">
      <TypedField
        label="Minutes it lasts"
        :bound="form.at('durationMinutes')"
        :as="OPTIONAL_DECIMAL"
        :placeholder="UNSET"
      />
      <CheckField class="beside-field" label="Per level" :bound="perLevel.at('duration')" />
    </div>
    <div class="scaled" role="group" aria-label="Damage figure">
      <TypedField label="Damage dice" :bound="form.at('damage')" :as="OPTIONAL_DICE" :placeholder="UNSET" />
      <CheckField class="beside-field" label="Per level" :bound="perLevel.at('damage')" />
    </div>
    <CheckField label="Covers an area" :bound="form.at('area')" />
    <div v-if="form.value.area" class="scaled" role="group" aria-label="Area figure">
      <MeasureField label="Radius" :bound="form.at('areaFeet')" is-optional :placeholder="UNSET" />
      <CheckField class="beside-field" label="Per level" :bound="perLevel.at('area')" />
    </div>
  </PanelSection>
  <PanelSection title="What it needs, and more" is-folded>
    <div class="columns">
      <CheckField label="Needs speech" :bound="needs.at('speech')" />
      <CheckField label="Needs gestures" :bound="needs.at('gestures')" />
    </div>
    <CheckField v-if="form.value.reach === 'touch'" label="Needs skin on skin" :bound="needs.at('skin')" />
    <CheckField label="Needs concentration" :bound="needs.at('concentration')" />
    <CheckField label="Ends if its caster dies" :bound="form.at('endsWithCaster')" />
    <CheckField label="A physical manifestation" :bound="form.at('physical')" />
    <TypedField label="What more it does as a ritual" :bound="form.at('asRitual')" :as="PROSE" is-multiline />
  </PanelSection>
</template>

<style scoped>
.scaled {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
}
</style>
