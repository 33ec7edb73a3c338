<script setup lang="ts">
import { computed } from 'vue'
import { rowsOf } from '#engine/campaign/table'
import { describeBoost } from '#engine/ley/boost'
import { whereText } from '#engine/ritual/setup-words'
import ExplainedText from '../../forms/explain/ExplainedText.vue'
import { useEditor } from '../../state/editor'
import { choicesAmong } from '../../ui/fields/choices'
import SelectField from '../../ui/fields/SelectField.vue'
import SentencePart from '../../ui/SentencePart.vue'
import VerdictSentence from '../rituals/heading/VerdictSentence.vue'
import { useRitual } from '../rituals/ritual-store'
import { useLeyMap } from './map-store'

const [editor, rituals, maps] = [useEditor(), useRitual(), useLeyMap()]
const choices = computed(() => choicesAmong(rowsOf(editor.campaign.rituals)))
const boost = computed(() => rituals.verdict?.boost)
</script>

<!-- Where the open ritual is on this map, and what comes of holding it there. -->
<template>
  <template v-if="rituals.setup">
    <SentencePart v-slot="{ close }" label="Ritual" :text="rituals.setup.ritual.name">
      <SelectField label="Ritual" :bound="{ value: rituals.setup.ritual.id, set: rituals.choose }" :choices />
      <button class="link" @click="(close(), maps.goTo({ ritual: rituals.setup.ritual.id }))">Select its pin</button>
    </SentencePart>
    <template v-if="maps.pins[0]!.isPlaced">
      is
      <ExplainedText label="Place" :says="() => (boost ? describeBoost(boost) : '')" :rule="boost?.rule">{{
        whereText(rituals.setup)
      }}</ExplainedText>. <VerdictSentence />
    </template>
    <template v-else> is not on this map. Drag its pin onto a line or a nexus to hold it there.</template>
  </template>
  <span v-else class="note">Once you have a ritual, you can drag it about here and watch its verdict.</span>
</template>
