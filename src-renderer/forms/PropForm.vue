<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import { bindRecord } from '../state/bindings'
import { NUMBER, PROSE } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import PanelSection from '../ui/PanelSection.vue'
import NameField from './NameField.vue'

const props = defineProps<{ id: Id }>()
const form = computed(() => bindRecord('props', props.id))
</script>

<template>
  <PanelSection title="Prop">
    <NameField :id list="props" />
    <TypedField label="P.P.E. that it brings" :bound="form.at('ppe')" :as="NUMBER" />
    <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline />
  </PanelSection>
</template>
