<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { commandsIn, offerActions, useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'
import RecordSwitcher from '../../ui/RecordSwitcher.vue'
import SymbolPalette from './SymbolPalette.vue'
import { wardActions } from './ward-actions'
import { useWard } from './ward-store'
import WardComposer from './WardComposer.vue'
import WardInspector from './WardInspector.vue'

const store = useWard()
const actions = useActions()
offerActions(wardActions())
</script>

<template>
  <div v-if="store.entry" class="screen">
    <section class="panel" aria-label="Symbols">
      <RecordSwitcher
        class="top"
        noun="Ward"
        :name="store.form.at('name')"
        :current-id="store.entry.key"
        :others="[]"
        :commands="[...commandsIn('record'), ...commandsIn('pictures')]"
      />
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
