<script setup lang="ts">
import { computed } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import type { Id } from '#engine/campaign/records/fields'
import { counted } from '#engine/explain/words'
import { activationsOf } from '#engine/ward/numbers'
import { bindRecord } from '../campaign/bindings'
import { useOpenCampaign } from '../campaign/open-campaign'
import PersonPicker from '../roster/PersonPicker.vue'
import { NUMBER, OPTIONAL_NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import { useWard } from './ward-store'

const bench = useOpenCampaign()
const store = useWard()
const setup = computed(() => store.setup!)
const maker = computed(() => setup.value.maker && bindRecord('characters', setup.value.maker.id))

/** W4: a ward that is past drawing has its level fixed, at its new maker's. */
const makeBy = (id: Id, { characters } = bench.campaign) => {
  const level = setup.value.state === 'drawn' ? undefined : characters.byId.get(id)!.level
  return together('choose the maker', store.setting('maker', id), store.setting('level', level))
}

const hint = computed(() => {
  const { maker: person, level, rules } = setup.value
  if (!person) return undefined
  const fixed = level === person.level ? '' : ` This ward stays at level ${level}.`
  return `Empowers ${counted(activationsOf(person, rules).value, 'phrase')} a day.${fixed}`
})
</script>

<template>
  <PersonPicker label="Maker" :chosen="setup.maker?.id" :assign="makeBy" />
  <div :key="setup.maker?.id" class="columns">
    <template v-if="maker">
      <TypedField label="Maker's level" :bound="maker.at('level')" :as="NUMBER" />
      <TypedField label="Maker's P.E." :bound="maker.at('pe')" :as="NUMBER" />
    </template>
    <TypedField
      label="Ward's level"
      :bound="store.form.at('level')"
      :as="OPTIONAL_NUMBER"
      :placeholder="setup.maker?.level ?? 1"
    />
  </div>
  <p v-if="hint" class="hint">{{ hint }}</p>
</template>
