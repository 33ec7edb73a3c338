<script setup lang="ts">
import type { Effects } from '#engine/ward/effects'
import type { WardSymbol } from '#engine/rules/ward-symbols'
import { GLYPH_GRID, GLYPH_STROKE, glyphOf } from './glyph'

const { size = 36 } = defineProps<{ symbol: WardSymbol; effects: Effects; size?: number }>()
</script>

<template>
  <svg :width="size" :height="size" :viewBox="`0 0 ${GLYPH_GRID} ${GLYPH_GRID}`" aria-hidden="true">
    <path
      :d="glyphOf(symbol, effects)"
      :stroke-width="GLYPH_STROKE"
      fill="none"
      stroke="currentColor"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
</template>
