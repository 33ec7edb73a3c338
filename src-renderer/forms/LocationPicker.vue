<script setup lang="ts">
import { freshId } from '#engine/campaign/edits/naming'
import { locationSchema, type Location } from '#engine/campaign/records/calendar'
import { LIMITS } from '#engine/base/fields'
import { rowsOf } from '#engine/campaign/table'
import { folded } from '#engine/base/words'
import { LANDMARKS } from '#engine/sky/globe'
import { coordinatesText, type Coordinates } from '#engine/sky/setup'
import { useEditor } from '../state/editor'
import PickerField from '../ui/fields/PickerField.vue'

const props = defineProps<{ label: string; chosen: Location; canName?: boolean }>()
/** The place may be one that the campaign has yet to keep. */
const emit = defineEmits<{ pick: [location: Location] }>()

const editor = useEditor()

const newLocation = (name: string, { lat, lon }: Coordinates): Location =>
  locationSchema.parse({ id: freshId(editor.campaign, 'locations', name), name, lat, lon })

/** The campaign's own places, and then well-known ones. */
function locations(): Location[] {
  const own = rowsOf(editor.campaign.locations)
  const names = new Set(own.map(({ name }) => folded(name)))
  const known = LANDMARKS.filter(({ name }) => !names.has(folded(name)))
  return [...own, ...known.map((landmark) => newLocation(landmark.name, landmark))]
}

const options = () => locations().map((each) => ({ id: each.id, name: each.name, detail: coordinatesText(each, 0) }))
const locationAt = (picked: string) => locations().find(({ id }) => id === picked)!
const offers = (name: string) => [
  { label: `Add the place ${name}`, run: () => emit('pick', newLocation(name.slice(0, LIMITS.name), props.chosen)) },
]
</script>

<template>
  <PickerField
    :label
    :options
    :chosen
    :offers="canName ? offers : undefined"
    @pick="emit('pick', locationAt($event))"
  />
</template>
