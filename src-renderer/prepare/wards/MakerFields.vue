<script setup lang="ts">
import { computed } from 'vue'
import { setMaker } from '#engine/ward/edits'
import { counted } from '#engine/base/words'
import { activationsOf } from '#engine/ward/numbers'
import { bindRecord } from '../../state/bindings'
import PersonPicker from '../../forms/PersonPicker.vue'
import { NUMBER } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'
import { useWard } from './ward-store'
import WardLevelField from '../../forms/WardLevelField.vue'

const store = useWard()
const setup = computed(() => store.setup!)
const maker = computed(() => setup.value.maker && bindRecord('characters', setup.value.maker.id))

const hint = computed(() => {
  const { maker: person, level, rules } = setup.value
  if (!person) return undefined
  const fixed = level === person.level ? '' : ` This ward stays at level ${level}.`
  return `Empowers ${counted(activationsOf(person, rules).value, 'phrase')} a day.${fixed}`
})
</script>

<template>
  <PersonPicker
    label="Maker"
    :chosen="setup.maker?.id"
    :assign="(id) => setMaker(store.entry!, id)"
    :group="store.group"
  />
  <div :key="setup.maker?.id" class="columns">
    <template v-if="maker">
      <TypedField label="Maker's level" :bound="maker.at('level')" :as="NUMBER" />
      <TypedField label="Maker's P.E." :bound="maker.at('pe')" :as="NUMBER" />
    </template>
    <WardLevelField :bound="store.form.at('level')" :ward="store.entry!" />
  </div>
  <p v-if="hint" class="hint">{{ hint }}</p>
</template>
