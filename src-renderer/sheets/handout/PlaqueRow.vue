<script setup lang="ts">
import type { CaptionedSymbol } from '#engine/sheets/seen-phrases'
import type { Effects } from '#engine/ward/effects'
import GlyphRow from '../GlyphRow.vue'

defineProps<{ heading: string | undefined; phrases: CaptionedSymbol[][]; effects: Effects }>()
</script>

<template>
  <h2 v-if="heading">{{ heading }}</h2>
  <div class="plaques">
    <GlyphRow v-for="(marks, i) in phrases" :key="i" :marks :effects />
  </div>
</template>

<style scoped>
h2 {
  padding-top: 6mm;
  font: 600 16pt/1.15 var(--display);
  text-align: center;
}

.plaques {
  display: flex;
  justify-content: center;
  gap: 5mm;
  padding-top: 2.5mm;
}

.glyphs {
  --glyph: 19mm;
  --cell: 23mm;

  flex: none;
  padding: 3.5mm 3mm;
  border: 0.3mm solid var(--ward);
  border-radius: 4mm;
  corner-shape: scoop;
  background: var(--ward-wash);
  font: 10pt var(--display);
}
</style>
