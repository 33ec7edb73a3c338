<script setup lang="ts">
import { Redo2, Search, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { bindCampaign } from '../state/bindings'
import { useOpenCampaign } from '../state/open-campaign'
import { useShelf } from '../state/campaigns'
import IconButton from '../ui/IconButton.vue'
import RecordSwitcher from '../ui/RecordSwitcher.vue'
import { commandsIn, useActions } from '../ui/actions'
import SaveState from './SaveState.vue'
import { useScreen } from '../state/screen'

const bench = useOpenCampaign()
const screen = useScreen()
const shelf = useShelf()

const commands = computed(() => [
  ...commandsIn('campaign'),
  ...shelf.deleted.map(({ id, name }) => ({ label: `Restore ${name}`, run: () => shelf.restore(id) })),
])
</script>

<template>
  <header>
    <h1 class="unseen">{{ screen.name }}</h1>
    <RecordSwitcher
      class="campaign"
      noun="Campaign"
      :name="bindCampaign().at('name')"
      :current-id="bench.id!"
      :others="shelf.kept"
      :commands
      @pick="shelf.open"
    />
    <div class="answer grow"><slot /></div>
    <IconButton label="Go to anything" :icon="Search" @click="useActions().run('palette')" />
    <IconButton
      :label="`Undo ${bench.undoLabel ?? ''}`"
      :icon="Undo2"
      :disabled="!bench.undoLabel"
      @click="bench.undo"
    />
    <IconButton
      :label="`Redo ${bench.redoLabel ?? ''}`"
      :icon="Redo2"
      :disabled="!bench.redoLabel"
      @click="bench.redo"
    />
    <SaveState />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  flex: none;
  height: 54px;
  contain: strict;
  border-bottom: 1px solid var(--edge);
  background: var(--panel);
}

.campaign {
  flex: 0 1 320px;
  min-width: 180px;
  padding: 0 7px;
}

.answer {
  display: flex;
  flex: 1 0 auto;
  align-items: center;
  gap: 4px;
  padding-left: 6px;
}
</style>
