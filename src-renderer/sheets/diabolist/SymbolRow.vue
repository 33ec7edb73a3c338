<script setup lang="ts">
import { figure } from '#engine/base/words'
import type { KnownSymbol } from '#engine/sheets/diabolist'
import type { Effects } from '#engine/ward/effects'
import WardGlyph from '../../pictures/glyphs/WardGlyph.vue'
import './columns.css'

defineProps<{ known: KnownSymbol; effects: Effects }>()
</script>

<template>
  <div class="columns-of-symbols">
    <WardGlyph :symbol="known.symbol" :effects />
    <strong>{{ known.name }}</strong>
    <p>
      <strong>{{ known.figures }}</strong>
      <span class="small">{{ known.isSample ? ' (sample)' : '' }} {{ known.figures && '·' }} {{ known.meaning }}</span>
    </p>
    <strong class="ppe">{{ figure(known.ppe) }}</strong>
    <p :class="{ blank: !known.substance }">{{ known.substance }}</p>
    <p class="words" :class="{ blank: !known.powerWords }">{{ known.powerWords }}</p>
  </div>
</template>

<style scoped>
.columns-of-symbols {
  align-items: center;
  padding: 0.4mm 0;
  border-bottom: 0.15mm solid var(--edge);
  font-size: 8.5pt;
  line-height: 1.15;
}

svg {
  width: 7.2mm;
  height: 7.2mm;
  color: var(--ward);
}

.columns-of-symbols .small {
  line-height: 1.15;
}

.ppe {
  color: var(--energy);
  text-align: center;
}

.words {
  font: 10.5pt/1.1 var(--display);
}

/* A line on which to write what the GM has not typed. */
.blank {
  height: 5mm;
  border-bottom: 0.2mm dotted var(--edge-strong);
}
</style>
