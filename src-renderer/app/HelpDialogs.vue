<script setup lang="ts">
import { ref } from 'vue'
import { isSample } from '#engine/campaign/starter'
import { useCampaigns } from '../state/campaigns'
import { useEditor } from '../state/editor'
import { offerActions } from '../ui/actions'
import { ask } from '../ui/bridge'
import CommandPalette from './finder/CommandPalette.vue'
import ShortcutList from './ShortcutList.vue'
import { useTour } from './tour/tour-store'

const editor = useEditor()
const open = ref<'palette' | 'shortcuts'>()
const isEnabled = () => editor.id !== undefined

function takeTour() {
  if (!isSample(editor.campaign)) useCampaigns().addSample()
  useTour().begin()
}

const help = { menu: 'Help', group: 'help', keywords: 'help manual' } as const
const about = { menu: 'Help', group: 'about' } as const
offerActions([
  {
    menu: 'View',
    group: 'palette',
    id: 'palette',
    label: 'Go to anything…',
    accelerator: 'CmdOrCtrl+K',
    isEnabled,
    run: () => (open.value = 'palette'),
  },
  {
    ...help,
    id: 'shortcuts',
    label: 'Keyboard shortcuts',
    accelerator: 'CmdOrCtrl+/',
    run: () => (open.value = 'shortcuts'),
  },
  { ...help, id: 'tour', label: 'Take the tour', isEnabled, run: takeTour },
  { ...about, id: 'backups', label: 'Open the backup folder', run: () => ask('openBackupFolder', editor.id) },
  { ...about, id: 'log', label: 'Show the log file', run: () => ask('showLog') },
  { ...about, id: 'about', label: 'About Leywright', run: () => ask('showAbout') },
])
</script>

<template>
  <CommandPalette v-if="open === 'palette'" @close="open = undefined" />
  <ShortcutList v-else-if="open === 'shortcuts'" @close="open = undefined" />
</template>
