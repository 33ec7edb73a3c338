<script setup lang="ts">
import type { Character } from '#engine/campaign/records/character'
import { poolOf } from '#engine/people/pool'
import type { Rules } from '#engine/rules/rules'
import { bindRecord } from '../../state/bindings'
import { NUMBER, NUMBER_OR_DICE, OPTIONAL_NUMBER } from '../../ui/fields/notations'
import TypedField from '../../ui/fields/TypedField.vue'

const props = defineProps<{ caster: Character; rules: Rules }>()
const form = () => bindRecord('characters', props.caster.id)
</script>

<!-- The three figures that the answer rests on. A mage added by name has only stand-ins for them. -->
<template>
  <div class="columns" role="group" aria-label="The caster's figures">
    <TypedField label="Mage level" :bound="form().at('level')" :as="NUMBER" />
    <TypedField label="Full pool" :bound="form().at('ppe')" :as="NUMBER_OR_DICE" />
    <TypedField
      label="Holds"
      :bound="form().at('current')"
      :as="OPTIONAL_NUMBER"
      :placeholder="poolOf(caster, rules).value"
    />
  </div>
</template>
