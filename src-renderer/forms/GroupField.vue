<script setup lang="ts">
import { groupsIn, isSameGroup } from '#engine/people/groups'
import { useEditor } from '../state/editor'
import type { Bound } from '../ui/fields/binding'
import PickerField from '../ui/fields/PickerField.vue'

const NO_GROUP = { id: '', name: 'No group' }

const props = defineProps<{ bound: Bound<string | undefined> }>()
const editor = useEditor()

const optionOf = (name: string) => ({
  id: name,
  name,
  detail: isSameGroup(name, editor.campaign.party) ? 'the party' : undefined,
})
const options = () => [...groupsIn(editor.campaign).map(optionOf), NO_GROUP]
const offers = (name: string) => [{ label: `Start the group “${name}”`, run: () => props.bound.set(name) }]
</script>

<template>
  <PickerField
    label="Group"
    placeholder="None"
    :options
    :offers
    :chosen="bound.value ? optionOf(bound.value) : undefined"
    @pick="bound.set($event || undefined)"
  />
</template>
