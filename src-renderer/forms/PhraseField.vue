<script setup lang="ts">
import { setPhrase } from '#engine/ward/rewriting'
import type { JudgedWard } from '#engine/ward/verdict'
import { useEditor } from '../state/editor'
import TypedField from '../ui/fields/TypedField.vue'

/** The field wraps, but a phrase is one line, even if it is pasted from several. */
const ONE_LINE = { show: String, read: (typed: string) => typed.replace(/\s*\n\s*/g, ' '), isOneLine: true }

const props = defineProps<{ ward: JudgedWard }>()

const set = (text: string, gesture?: symbol) => useEditor().perform(setPhrase(props.ward, text), gesture)
</script>

<template>
  <TypedField label="Phrase" :bound="{ value: ward.setup.text, set }" :as="ONE_LINE" is-multiline />
</template>
