<script setup lang="ts">
import { checkNames } from '#engine/ward/phrase/compose'
import { setPhrase } from '#engine/ward/rewriting'
import type { WardSetup } from '#engine/ward/setup'
import type { JudgedWard } from '#engine/ward/verdict'
import { useEditor } from '../state/editor'
import TypedField from '../ui/fields/TypedField.vue'

/** The field wraps, but a phrase is one line, even if it is pasted from several. */
const ONE_LINE = { show: String, read: (typed: string) => typed.replace(/\s*\n\s*/g, ' '), isOneLine: true }

const props = defineProps<{ ward: JudgedWard }>()

/** Names are checked against the ward as it stood when the typing began, so one that is rubbed out can be put back. */
let typing: { gesture: symbol | undefined; before: WardSetup } | undefined
function set(text: string, gesture?: symbol) {
  if (!typing || typing.gesture !== gesture) typing = { gesture, before: props.ward.setup }
  checkNames(text, typing.before)
  useEditor().perform(setPhrase(props.ward, text), gesture)
}
</script>

<template>
  <TypedField label="Phrase" :bound="{ value: ward.setup.text, set }" :as="ONE_LINE" is-multiline />
</template>
