<script setup lang="ts">
import { uncapitalised } from '#engine/base/words'
import type { Advice } from '#engine/ritual/advice/advice'
import { revise } from '#engine/ritual/edits/ritual'
import { spareText } from '#engine/ritual/verdict/verdict'
import { useEditor } from '../../../state/editor'
import FixButton from '../FixButton.vue'
import { useRitual } from '../ritual-store'
import { useQuestions } from './questions'

const props = defineProps<{ remedy: Advice['suggestions'][number] }>()
const [store, questions] = [useRitual(), useQuestions()]

const apply = () =>
  useEditor().perform(revise(store.ritual!.id, uncapitalised(props.remedy.label), props.remedy.variant))
</script>

<template>
  <FixButton
    :label="remedy.label"
    :result="spareText(remedy.available - remedy.cost)"
    :disabled="questions.advice.isStale"
    @click="apply"
  />
</template>
