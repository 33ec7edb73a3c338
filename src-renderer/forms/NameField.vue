<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import { counted } from '#engine/base/words'
import { sourceAt, type SourceList } from '#engine/campaign/campaign'
import { namesakesOf } from '#engine/campaign/edits/naming'
import { bindRecord } from '../state/bindings'
import { useEditor } from '../state/editor'
import { WORDS } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import PortraitButton from './PortraitButton.vue'

const props = defineProps<{ list: SourceList | 'spells'; id: Id }>()
const editor = useEditor()
const form = computed(() => bindRecord(props.list, props.id))

const hint = computed(() => {
  const others = namesakesOf(editor.campaign[props.list], form.value.value)
  return others > 0
    ? `Same name as ${counted(others, 'other')}, so lists and sheets cannot tell them apart.`
    : undefined
})
</script>

<template>
  <div class="cluster">
    <PortraitButton v-if="list !== 'spells'" :source="sourceAt(editor.campaign, id)!" />
    <TypedField class="grow" label="Name" :bound="form.at('name')" :as="WORDS" :hint />
  </div>
</template>

<style scoped>
.cluster {
  align-items: start;
  gap: 10px;
}
</style>
