<script setup lang="ts">
import { ref } from 'vue'
import { isSample } from '#engine/campaign/starter'
import { useEditor } from '../state/editor'
import { useCampaigns } from '../state/campaigns'
import CommandPalette from './finder/CommandPalette.vue'
import { useGuide } from './guide/guide-store'
import ShortcutList from './guide/ShortcutList.vue'
import { offerActions } from '../ui/actions'

const open = ref<'palette' | 'shortcuts'>()

function takeTour() {
  if (!isSample(useEditor().campaign)) useCampaigns().addSample()
  useGuide().begin()
}

const help = { menu: 'Help', group: 'help' } as const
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
  { ...help, id: 'guide', label: 'Take the tour', run: takeTour },
])
</script>

<template>
  <CommandPalette v-if="open === 'palette'" @close="open = undefined" />
  <ShortcutList v-else-if="open === 'shortcuts'" @close="open = undefined" />
</template>
