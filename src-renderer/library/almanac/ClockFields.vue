<script setup lang="ts">
import { computed } from 'vue'
import { waitFor } from '#engine/play/clock'
import { zoneText } from '#engine/sky/dates'
import { locationIn, localCalendarIn } from '#engine/sky/setup'
import { bindCampaign } from '../../state/bindings'
import { useEditor } from '../../state/editor'
import InstantField from '../../forms/InstantField.vue'
import { CLOCK_STEPS } from './almanac-actions'

const editor = useEditor()
const calendar = computed(() => localCalendarIn(editor.campaign))
</script>

<template>
  <InstantField
    label="Now"
    :bound="bindCampaign().at('calendar').at('clock')"
    :calendar
    :hint="`At ${locationIn(editor.campaign).name}, ${zoneText(calendar)}. To rest as time passes, use the Table.`"
  />
  <div class="columns">
    <button v-for="(seconds, name) in CLOCK_STEPS" :key="name" class="button" @click="editor.perform(waitFor(seconds))">
      +{{ name }}
    </button>
  </div>
</template>
