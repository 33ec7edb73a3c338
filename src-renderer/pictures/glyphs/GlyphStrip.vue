<script setup lang="ts">
import { computed } from 'vue'
import type { Effects } from '#engine/ward/effects'
import type { WardSymbol } from '#engine/rules/ward-symbols'
import WardGlyph from './WardGlyph.vue'

const MOST_GLYPHS = 9

const props = defineProps<{ symbols: WardSymbol[]; effects: Effects }>()
const shown = computed(() => props.symbols.slice(0, props.symbols.length > MOST_GLYPHS ? MOST_GLYPHS - 1 : undefined))
</script>

<!-- The glyphs shrink to the room that there is, and those of a very long phrase end in a count. -->
<template>
  <span class="strip gold">
    <WardGlyph v-for="(symbol, i) in shown" :key="i" :symbol :effects :size="26" />
    <span v-if="shown.length < symbols.length" class="hint figure">+{{ symbols.length - shown.length }}</span>
  </span>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: center;
  gap: 2px;
  min-width: 0;
}

.strip > svg {
  flex: 0 1 auto;
  min-width: 0;
}
</style>
