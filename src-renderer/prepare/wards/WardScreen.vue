<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import SymbolPalette from './SymbolPalette.vue'
import { useWard } from './ward-store'
import WardComposer from './WardComposer.vue'
import WardInspector from './WardInspector.vue'

const store = useWard()
const actions = useActions()
</script>

<template>
  <div v-if="store.entry" class="screen">
    <section class="panel" aria-label="Symbols">
      <SymbolPalette />
    </section>
    <WardComposer />
    <WardInspector />
  </div>
  <EmptyState
    v-else
    title="No wards yet"
    text="Put a phrase together from glyph tiles, and read in plain English whom it will catch."
  >
    <button class="button primary" @click="actions.run('new-record')"><Plus />New ward</button>
  </EmptyState>
</template>
