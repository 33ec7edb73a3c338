<script setup lang="ts">
import { computed } from 'vue'
import { together, type Edit } from '#engine/campaign/edits/edit'
import type { Id } from '#engine/base/fields'
import type { Spell } from '#engine/campaign/records/spell'
import { rowAt, rowsOf } from '#engine/campaign/table'
import { useEditor } from '../state/editor'
import PickerField from '../ui/fields/PickerField.vue'
import { spellOption } from '../pictures/source-kinds'
import { recruitOffers } from './recruits'

const props = defineProps<{
  label: string
  chosen?: Id
  /** The edit that puts this spell in the field. */
  assign: (id: Id) => Edit
  /** The spells to list first. */
  prefers?: (spell: Spell) => boolean
}>()

const editor = useEditor()
const spell = computed(() => rowAt(editor.campaign.spells, props.chosen))
const rank = (each: Spell) => (props.prefers?.(each) ? 0 : 1)

const options = () =>
  rowsOf(editor.campaign.spells)
    .toSorted((a, b) => rank(a) - rank(b))
    .map(spellOption)

const offers = (typed: string) =>
  recruitOffers(typed, ['spell'], (added) => editor.perform(together(added.label, added, props.assign(added.id))))
</script>

<template>
  <PickerField
    :label
    :options
    :offers
    :chosen="spell && spellOption(spell)"
    placeholder="Choose, or type a name"
    @pick="editor.perform(assign($event))"
  />
</template>
