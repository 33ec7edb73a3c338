<script setup lang="ts">
import { ref } from 'vue'
import { isSample } from '#engine/campaign/starter'
import { useEditor } from '../state/editor'
import { useCampaigns } from '../state/campaigns'
import CommandPalette from './finder/CommandPalette.vue'
import { useTour } from './tour/tour-store'
import ShortcutList from './ShortcutList.vue'
import { offerActions } from '../ui/actions'

const open = ref<'palette' | 'shortcuts'>()

function takeTour() {
  if (!isSample(useEditor().campaign)) useCampaigns().addSample()
  useTour().begin()
}

const help = { menu: 'Help', group: 'help', keywords: 'help manual' } as const
offerActions([
  {
    menu: 'View',
    group: 'palette',
    id: 'palette',
    label: 'Go to anything…',
    accelerator: 'CmdOrCtrl+K',
    run: () => (open.value = 'palette'),
  },
  {
    ...help,
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    accelerator: 'CmdOrCtrl+/',
    run: () => (open.value = 'shortcuts'),
  },
  { ...help, id: 'tour', label: 'Take the tour', run: takeTour },
])
</script>

<template>
  <CommandPalette v-if="open === 'palette'" @close="open = undefined" />
  <ShortcutList v-else-if="open === 'shortcuts'" @close="open = undefined" />
</template>
