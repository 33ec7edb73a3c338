<script setup lang="ts">
import { useCampaigns } from '../state/campaigns'
import EmptyState from '../ui/EmptyState.vue'
import { ask } from '../ui/bridge'

defineProps<{ obstacle: string }>()

const campaigns = useCampaigns()
</script>

<template>
  <EmptyState role="main" title="No campaign is open" :text="obstacle">
    <div class="choices stack">
      <div v-if="campaigns.kept.length > 0" class="card scrolling">
        <button v-for="{ id, name } in campaigns.kept" :key="id" class="row" @click="campaigns.open(id)">
          <span class="clipped">Open {{ name }}</span>
        </button>
      </div>
      <div class="cluster">
        <button v-if="campaigns.isReadable" class="button primary" @click="campaigns.addEmpty">New campaign</button>
        <button v-else class="button primary" @click="campaigns.start">Try again</button>
        <button class="button" @click="ask('openBackupFolder', undefined)">Open the backup folder</button>
      </div>
    </div>
  </EmptyState>
</template>

<style scoped>
:deep(.note) {
  overflow-wrap: anywhere;
  user-select: text;
}

.choices {
  max-width: 400px;
  max-height: 50vh;
}

.card {
  padding: 4px;
}
</style>
