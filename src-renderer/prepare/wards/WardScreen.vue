<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import PictureScreen from '../../ui/PictureScreen.vue'
import SetupSentence from './SetupSentence.vue'
import VerdictSentence from './VerdictSentence.vue'
import { useWard } from './ward-store'
import WardComposer from './WardComposer.vue'
import WardStrip from './WardStrip.vue'

const store = useWard()
const actions = useActions()
</script>

<template>
  <PictureScreen v-if="store.entry">
    <template #setup><SetupSentence :key="store.entry.key" /></template>
    <template #verdict><VerdictSentence /></template>
    <WardComposer />
    <template #strip><WardStrip /></template>
  </PictureScreen>
  <EmptyState
    v-else
    title="No wards yet"
    text="Put a phrase together from glyph tiles, and read in plain English whom it will catch."
  >
    <button class="button primary" @click="actions.run('new-record')"><Plus />Compose a ward</button>
  </EmptyState>
</template>
