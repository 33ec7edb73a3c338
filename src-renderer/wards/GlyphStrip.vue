<script setup lang="ts">
import type { Effects } from '#engine/ward/effects'
import type { WardSymbol } from '#engine/ward/symbols'
import WardGlyph from '../glyphs/WardGlyph.vue'

defineProps<{ symbols: WardSymbol[]; effects: Effects }>()
</script>

<template>
  <span class="strip good">
    <WardGlyph v-for="(symbol, i) in symbols" :key="i" :symbol :effects :size="26" />
  </span>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 2px;
  height: 26px;
  overflow: hidden;
}
</style>
