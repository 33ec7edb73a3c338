<script setup lang="ts">
import { CalendarSearch } from '@lucide/vue'
import { computed } from 'vue'
import { dateRitual, undateRitual } from '#engine/sky/edits'
import type { Location } from '#engine/campaign/records/calendar'
import type { Id } from '#engine/base/fields'
import { nowIn } from '#engine/sky/clock'
import { clockText } from '#engine/sky/dates'
import { locationIn, localCalendarIn } from '#engine/sky/setup'
import { instantOf, SECOND } from '#engine/base/instant'
import { skyText } from '#engine/sky/spans'
import { bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import { useRitual } from '../ritual-store'
import SegmentField from '../../../ui/fields/SegmentField.vue'
import InstantField from '../../../forms/InstantField.vue'
import LocationPicker from '../../../forms/LocationPicker.vue'
import SkyFields from '../../../forms/SkyFields.vue'
import { reveal } from '../../../state/reveal'

const WAYS = [
  { value: false, label: 'Sky by hand' },
  { value: true, label: 'By date' },
]

const props = defineProps<{ id: Id }>()
const [editor, rituals] = [useEditor(), useRitual()]

const form = computed(() => bindRecord('rituals', props.id))
const start = computed(() => form.value.value.start)
const location = computed(() => locationIn(editor.campaign, form.value.value.location))
const calendar = computed(() => localCalendarIn(editor.campaign, location.value))
const begins = computed(() => (start.value === undefined ? nowIn(editor.campaign) : instantOf(start.value)))

const holdAt = (where: Location) => editor.perform(dateRitual(props.id, begins.value, where))
const isDated = computed(() => ({
  value: start.value !== undefined,
  set: (is: boolean) => (is ? holdAt(location.value) : editor.perform(undateRitual(props.id))),
}))
</script>

<template>
  <div class="cluster">
    <SegmentField class="ways" label="Sky" :bound="isDated" :choices="WAYS" />
    <button class="button" @click="reveal({ list: 'rituals', id, view: 'dates' })"><CalendarSearch />Best dates</button>
  </div>
  <SkyFields v-if="start === undefined" :sky="form.at('sky')" />
  <template v-else>
    <InstantField label="Begins" :bound="{ value: start, set: form.at('start').set }" :calendar />
    <LocationPicker label="Held at" :chosen="location" @pick="holdAt" />
    <ul class="hint" aria-label="Skies of the ritual">
      <li v-for="{ fromSeconds, sky } in rituals.setup?.sky" :key="fromSeconds" class="cluster">
        <span class="figure">{{ clockText(begins + fromSeconds * SECOND, calendar) }}</span>
        <span>{{ skyText(sky) }}</span>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.cluster > .ways {
  flex: 1;
}
</style>
