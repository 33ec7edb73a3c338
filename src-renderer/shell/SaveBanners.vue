<script setup lang="ts">
import { CircleAlert, History, TriangleAlert, X } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '#engine/explain/words'
import { useSaveStatus } from '../campaign/save-status'
import { useShelf } from '../campaign/shelf'
import { momentOf } from '../history/times'
import IconButton from '../ui/IconButton.vue'

const status = useSaveStatus()
const shelf = useShelf()

const recovered = computed(() => listed(status.recoveries.map(({ name, takenAt }) => `${name} (${momentOf(takenAt)})`)))
</script>

<!-- What the GM must know about his saves. Unlike a notice, each stays for as long as it matters. -->
<template>
  <div v-if="status.storeTrouble" class="banner grave cluster" role="alert">
    <CircleAlert class="error" />
    <p class="grow">
      <strong>Your edits are not being saved.</strong>
      They are held in memory, and saving will resume by itself. {{ status.storeTrouble }}
    </p>
    <button class="button" @click="shelf.exportFile">Export to a file…</button>
  </div>
  <div v-else-if="status.backupTrouble" class="banner cluster" role="alert">
    <TriangleAlert class="warning" />
    <p class="grow">
      <strong>Backups are not being made.</strong>
      Your edits are still saved, and backups will resume by themselves. {{ status.backupTrouble }}
    </p>
    <button class="button" @click="shelf.exportFile">Export to a file…</button>
  </div>
  <div v-if="recovered" class="banner cluster" role="alert">
    <History class="warning" />
    <p class="grow"><strong>Some saves were missing or damaged.</strong> Brought back from backups: {{ recovered }}.</p>
    <IconButton label="Dismiss this" :icon="X" @click="status.dismissRecoveries" />
  </div>
</template>

<style scoped>
.banner {
  padding: 6px 12px;
  border-bottom: 1px solid var(--edge);
  background: var(--candle-wash);
  overflow-wrap: anywhere;
  user-select: text;
}

.grave {
  background: var(--blood-wash);
}
</style>
