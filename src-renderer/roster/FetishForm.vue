<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { setField } from '#engine/campaign/edits/records'
import type { Id } from '#engine/campaign/records/fields'
import { bindRecord } from '../campaign/bindings'
import { NUMBER, PROSE, WORDS } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import IconButton from '../ui/IconButton.vue'
import PanelSection from '../ui/PanelSection.vue'
import PersonPicker from './PersonPicker.vue'

const USUAL_DC = 20

const props = defineProps<{ id: Id }>()
const form = computed(() => bindRecord('fetishes', props.id))
const locks = computed(() => form.value.at('locks'))

const lockedBy = (i: number) => (mage: Id) =>
  setField({ list: 'fetishes', id: props.id }, ['locks', i, 'by'], mage, 'change a lock')
</script>

<template>
  <PanelSection title="Fetish">
    <TypedField label="Name" :bound="form.at('name')" :as="WORDS" />
    <div class="columns">
      <TypedField label="Stored P.P.E." :bound="form.at('stored')" :as="NUMBER" />
      <TypedField label="Capacity" :bound="form.at('capacity')" :as="NUMBER" />
    </div>
    <div v-for="(lock, i) in locks.value" :key="i" class="lock">
      <PersonPicker label="Locked by" :chosen="lock.by" :assign="lockedBy(i)" wants-mage />
      <TypedField label="Lock DC" :bound="locks.at(i).at('dc')" :as="NUMBER" />
      <IconButton label="Remove the lock" :icon="X" @click="locks.set(locks.value.toSpliced(i, 1))" />
    </div>
    <button class="button" @click="locks.set([...locks.value, { dc: USUAL_DC }])"><Plus />Add a lock</button>
    <TypedField label="Notes" :bound="form.at('notes')" :as="PROSE" is-multiline />
  </PanelSection>
</template>

<style scoped>
.lock {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px auto;
  align-items: end;
  gap: 6px;
}
</style>
