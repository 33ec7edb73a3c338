<script setup lang="ts">
import { sampledText, type Brief } from '#engine/sheets/brief'
import DamageSeal from '../DamageSeal.vue'
import FitBox from '../FitBox.vue'
import GlyphRow from '../GlyphRow.vue'
import KeyMark from '../KeyMark.vue'
import { marksOf } from '../../pictures/glyphs/marks'
import SaveSeal from '../SaveSeal.vue'
import TickBox from '../TickBox.vue'

defineProps<{ brief: Brief }>()
</script>

<template>
  <article class="ward-card">
    <FitBox>
      <header>
        <KeyMark v-if="brief.key" :letter="brief.key" />
        <div>
          <h2>{{ brief.name }}</h2>
          <p class="place">{{ brief.place }}</p>
        </div>
      </header>
      <GlyphRow :class="{ few: brief.symbols.length <= 3 }" :marks="marksOf(brief)" :effects="brief.effects" />
      <div class="outcome">
        <SaveSeal :save="brief.save" />
        <DamageSeal v-if="brief.damage" :damage="brief.damage" />
        <p class="gist">{{ brief.gist }}</p>
      </div>
      <p v-for="(problem, i) in brief.problems" :key="i" class="problem">{{ problem }}</p>
      <dl v-if="brief.facts.length > 0">
        <template v-for="{ label, ...fact } in brief.facts" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ sampledText(fact) }}</dd>
        </template>
      </dl>
      <footer>
        <p class="place">{{ brief.making }}</p>
        <p v-if="brief.state === 'drawn'" class="tick"><TickBox /> Empowered</p>
        <p v-if="brief.isPermanent" class="tick">Permanent</p>
        <p v-else class="tick"><TickBox :is-ticked="brief.state === 'spent'" /> Spent</p>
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
  gap: 1.5mm;
}

header {
  padding-bottom: 1.5mm;
  border-bottom: 0.2mm solid var(--ward);
  font-size: 11pt;
}

footer {
  margin-top: 1.2mm;
  padding-top: 1.2mm;
  border-top: 0.2mm solid var(--ward);
}

footer > .place {
  flex: 1;
}

.outcome {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 1.2mm 2.5mm;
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

/* Beside one seal, and under two. */
.gist {
  flex: 1 1 34mm;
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
  margin-top: 1.2mm;
}

dt {
  color: var(--muted);
  white-space: nowrap;
}

.tick {
  --box: 3mm;

  font-size: 6.2pt;
  white-space: nowrap;
}
</style>
