<script setup lang="ts">
import { computed } from 'vue'
import { rowAt, rowsOf } from '#engine/campaign/table'
import { dateText } from '#engine/sky/dates'
import { instantOf } from '#engine/base/instant'
import { useEditor } from '../../state/editor'
import PickerField from '../../ui/fields/PickerField.vue'
import { useAlmanac } from './almanac-store'

const editor = useEditor()
const almanac = useAlmanac()

const chosen = computed(() => rowAt(editor.campaign.omens, almanac.omenId))
const options = () =>
  rowsOf(editor.campaign.omens).map(({ id, name, start }) => ({
    id,
    name,
    detail: dateText(instantOf(start), almanac.calendar),
  }))
const offers = (name: string) => [{ label: `Add the event ${name}`, run: () => almanac.addOmen(name) }]
</script>

<template>
  <PickerField
    label="Your events"
    placeholder="Find one, or name a new one"
    hides-label
    :options
    :chosen
    :offers
    @pick="almanac.omenId = $event"
  />
</template>
