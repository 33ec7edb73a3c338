<script setup lang="ts">
import { handlersFor } from '../placing'
import { useSite } from '../site-store'
import { stockWards } from '../tray/presets'
import PhraseGlyph from './PhraseGlyph.vue'

const store = useSite()
</script>

<!-- Each is dragged onto a thing, or with a click goes onto the one that is selected. -->
<template>
  <div class="columns" role="group" aria-label="New wards">
    <button
      v-for="phrase in stockWards(store.site!)"
      :key="phrase.id"
      :title="phrase.phrase || 'Type a phrase of your own'"
      v-on="handlersFor({ kind: 'phrase', phrase })"
    >
      <PhraseGlyph :phrase="phrase.phrase" :size="28" />{{ phrase.id }}
    </button>
  </div>
</template>

<style scoped>
.columns {
  gap: 4px;
}

button {
  display: grid;
  justify-items: center;
  padding: 4px 0 3px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--raised);
  font-size: 12px;
  touch-action: none;
}

button:hover {
  border-color: var(--ward);
}
</style>
