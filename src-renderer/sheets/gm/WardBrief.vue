<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'
import GlyphRow from '../GlyphRow.vue'
import { marksOf } from '../../pictures/glyphs/marks'
import SaveSeal from '../SaveSeal.vue'
import TickBoxes from '../TickBoxes.vue'

defineProps<{ brief: Brief; notes: string }>()
</script>

<template>
  <article>
    <div class="top">
      <div class="words">
        <header>
          <!-- In the library, no bearer's heading stands above it. -->
          <component :is="brief.state ? 'h3' : 'h2'" class="name">{{ brief.name }}</component>
          <p class="small">{{ brief.making }}</p>
          <TickBoxes v-if="brief.state" :brief />
          <p v-else class="small ticks">{{ brief.place }}</p>
        </header>
        <div class="middle">
          <GlyphRow :marks="marksOf(brief)" :effects="brief.effects" />
          <div class="telling">
            <p class="prose">{{ brief.gist }}</p>
            <p class="small phrase">{{ brief.canonical }}</p>
          </div>
        </div>
      </div>
      <SaveSeal :save="brief.save" />
    </div>
    <p v-for="(problem, i) in brief.problems" :key="i" class="problem">{{ problem }}</p>
    <p v-if="notes" class="prose notes">{{ notes }}</p>
    <dl>
      <div v-for="{ label, value } in brief.facts" :key="label">
        <dt class="label">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </article>
</template>

<style scoped>
article {
  margin-top: 2.2mm;
  overflow: hidden;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}

.top {
  display: flex;
  align-items: center;
  gap: 4mm;
  padding: 2mm 3.5mm;
  font-size: 24pt;
}

.words {
  flex: 1;
  min-width: 0;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 3mm;
}

.name {
  font: 600 13pt/1.2 var(--display);
}

.ticks {
  align-self: center;
  margin-left: auto;
}

/* A short phrase has its telling beside it, and a long one underneath. */
.middle {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 1.5mm 3mm;
  margin-top: 1.5mm;
}

.glyphs {
  --glyph: 11.5mm;
  --cell: 19mm;

  margin-left: -1.5mm;
  font-size: 6.8pt;
}

.telling {
  flex: 1 1 75mm;
}

.telling .phrase {
  margin-top: 0.5mm;
  font-size: 7pt;
}

.problem,
.notes {
  margin: 0 3.5mm 2mm;
  padding-left: 2mm;
  border-left: 0.6mm solid var(--ward);
  white-space: pre-line;
}

.problem {
  border-color: var(--danger);
  color: var(--danger);
  font-size: 8pt;
  font-weight: 600;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 1mm 6mm;
  padding: 1.3mm 3.5mm 1.6mm;
  border-top: 0.15mm solid var(--edge-strong);
  background: var(--energy-wash);
}

/* The names come last, and wrap in the room that is left before they take a line of their own. */
dl > :last-child {
  flex: 1 1 38mm;
}

dl:empty {
  display: none;
}

dd {
  font-size: 8.5pt;
}
</style>
