<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'
import FitBox from '../FitBox.vue'
import GlyphRow from '../GlyphRow.vue'
import { marksOf } from '../../pictures/glyphs/marks'
import SaveSeal from '../SaveSeal.vue'
import TickBoxes from '../TickBoxes.vue'

defineProps<{ brief: Brief }>()
</script>

<template>
  <article class="ward-card">
    <FitBox>
      <header>
        <div>
          <h2>{{ brief.name }}</h2>
          <p class="place">{{ brief.place }}</p>
        </div>
        <SaveSeal :save="brief.save" />
      </header>
      <GlyphRow :class="{ few: brief.symbols.length <= 3 }" :marks="marksOf(brief)" :effects="brief.effects" />
      <p class="gist">{{ brief.gist }}</p>
      <p v-for="(problem, i) in brief.problems" :key="i" class="problem">{{ problem }}</p>
      <dl>
        <template v-for="{ label, value } in brief.facts" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ value }}</dd>
        </template>
      </dl>
      <footer>
        <p class="place">{{ brief.making }}</p>
        <TickBoxes :brief />
      </footer>
    </FitBox>
  </article>
</template>

<style scoped>
/* The border lies inside the cut, so that a cut a little off does not show. */
.ward-card {
  display: grid;
  margin: 2mm;
  padding: 2.2mm 2.6mm 2mm;
  border: 0.8mm double var(--ward);
  border-radius: 2.5mm;
  font-size: 7pt;
  line-height: 1.22;
}

header,
footer {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1.5mm;
}

header {
  padding-bottom: 1.5mm;
  border-bottom: 0.2mm solid var(--ward);
  font-size: 15pt;
}

h2 {
  font: 600 12pt/1.05 var(--display);
}

.place {
  color: var(--muted);
  font-size: 6.2pt;
}

.glyphs {
  --glyph: 9.5mm;
  --cell: 25%;

  flex: 1;
  place-content: center;
  padding: 1.5mm 0;
  font-size: 5.6pt;
}

.glyphs.few {
  --glyph: 14.5mm;
  --cell: 33%;

  font-size: 6.6pt;
}

.gist {
  font: 8.4pt/1.15 var(--display);
}

.problem {
  margin-top: 0.8mm;
  color: var(--danger);
  font-size: 6.2pt;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.3mm 2mm;
  margin: 1.2mm 0;
  padding: 1mm 0;
  border-block: 0.2mm solid var(--ward);
}

dt {
  color: var(--muted);
  white-space: nowrap;
}

footer > .ticks.small {
  --box: 3mm;

  column-gap: 1.5mm;
  font-size: 6.2pt;
}
</style>
