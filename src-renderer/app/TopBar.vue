<script setup lang="ts">
import { Redo2, Search, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { bindCampaign } from '../state/bindings'
import { useEditor } from '../state/editor'
import { useCampaigns } from '../state/campaigns'
import IconButton from '../ui/IconButton.vue'
import RecordSwitcher from '../ui/RecordSwitcher.vue'
import { commandsIn, useActions } from '../ui/actions'
import SaveState from './SaveState.vue'
import { useScreen } from '../state/screen'

const editor = useEditor()
const screen = useScreen()
const campaigns = useCampaigns()

const commands = computed(() => [
  ...commandsIn('campaign'),
  ...campaigns.deleted.map(({ id, name }) => ({ label: `Restore ${name}`, run: () => campaigns.restore(id) })),
])
</script>

<template>
  <header>
    <h1 class="unseen">{{ screen.name }}</h1>
    <RecordSwitcher
      class="campaign"
      noun="Campaign"
      :name="bindCampaign().at('name')"
      :current-id="editor.id!"
      :others="campaigns.kept"
      :commands
      @pick="campaigns.open"
    />
    <div class="answer grow"><slot /></div>
    <IconButton label="Go to anything" :icon="Search" @click="useActions().run('palette')" />
    <IconButton
      :label="`Undo ${editor.undoLabel ?? ''}`"
      :icon="Undo2"
      :disabled="!editor.undoLabel"
      @click="editor.undo"
    />
    <IconButton
      :label="`Redo ${editor.redoLabel ?? ''}`"
      :icon="Redo2"
      :disabled="!editor.redoLabel"
      @click="editor.redo"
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
