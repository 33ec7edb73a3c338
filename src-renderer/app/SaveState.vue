<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { useSaveStatus } from '../state/save-status'

const ICONS = { Saved: Check, Saving: Ellipsis, 'Not saved': CircleAlert }

const status = useSaveStatus()
const state = computed(() => (status.saveTrouble ? 'Not saved' : status.isSaved ? 'Saved' : 'Saving'))
</script>

<!-- It changes twice for every key, so the icons are hidden and not made again. -->
<template>
  <p class="saved cluster hint" :class="{ error: status.saveTrouble }" data-testid="save-state">
    <span v-for="(icon, name) in ICONS" v-show="name === state" :key="name" class="cluster">
      <component :is="icon" />
    </span>
    <span>{{ state }}</span>
  </p>
</template>

<style scoped>
.saved {
  flex: none;
  gap: 4px;
  width: 88px;
  margin-left: 8px;
}
</style>
