<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/campaign/records/fields'
import { bindRecord } from '../campaign/bindings'
import CheckField from '../ui/fields/CheckField.vue'
import { PROSE, WORDS } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import PanelSection from '../ui/PanelSection.vue'
import SpellFigures from './SpellFigures.vue'

const props = defineProps<{ id: Id }>()
const form = computed(() => bindRecord('spells', props.id))
</script>

<template>
  <PanelSection title="Spell">
    <TypedField label="Name" :bound="form.at('name')" :as="WORDS" />
    <SpellFigures :id />
    <CheckField label="Covers an area" :bound="form.at('area')" />
    <TypedField label="What more it does as a ritual" :bound="form.at('asRitual')" :as="PROSE" is-multiline />
  </PanelSection>
</template>
