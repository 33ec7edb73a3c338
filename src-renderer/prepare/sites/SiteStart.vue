<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useScreen } from '../../state/screen'
import { useActions } from '../../ui/actions'
import EmptyState from '../../ui/EmptyState.vue'

const [actions, screen] = [useActions(), useScreen()]
</script>

<template>
  <EmptyState
    title="No sites yet"
    text="A site is a vault, a camp or a tower: the doors, chests and guards in it, and the wards on each."
  >
    <button class="button primary" @click="actions.run('new-record')"><Plus />Blank site</button>
    <button class="button" @click="actions.run('import-map')">Import your own map</button>
    <button class="button" @click="screen.go('Start')">Start from a camp or a vault</button>
  </EmptyState>
</template>
