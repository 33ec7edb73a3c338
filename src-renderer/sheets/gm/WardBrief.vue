<script setup lang="ts">
import type { Brief } from '#engine/sheets/brief'
import { marksOf } from '../../pictures/glyphs/marks'
import DamageSeal from '../DamageSeal.vue'
import GlyphRow from '../GlyphRow.vue'
import SaveSeal from '../SaveSeal.vue'
import FollowsArrow from './FollowsArrow.vue'

/** The more glyphs there are, the more of the words go above and below them instead of beside. */
function lengthOf({ symbols, damage }: Brief) {
  if (symbols.length > 7) return 'long'
  return symbols.length > (damage ? 4 : 6) ? 'middling' : 'short'
}
const STATES = { drawn: 'Only drawn', spent: 'Spent', empowered: '' }

defineProps<{
  brief: Brief
  notes: string
  /** Where it is, if no heading above it says so. */
  place?: string
  followsTrigger?: boolean
}>()
</script>

<template>
  <article :class="[lengthOf(brief), { attached: followsTrigger }]">
    <div class="words">
      <header>
        <FollowsArrow v-if="followsTrigger" class="arrow" />
        <!-- In the library, no bearer's heading stands above it. -->
        <component :is="brief.state ? 'h5' : 'h2'" class="name">{{ brief.name }}</component>
        <strong v-if="brief.state && STATES[brief.state]" class="state">{{ STATES[brief.state] }}</strong>
        <strong v-if="place" class="place">{{ place }}</strong>
        <p class="making">{{ brief.making }}</p>
      </header>
      <p class="gist">{{ brief.gist }}</p>
    </div>
    <GlyphRow :marks="marksOf(brief)" :effects="brief.effects" />
    <div class="seals">
      <DamageSeal v-if="brief.damage" :damage="brief.damage" />
      <SaveSeal :save="brief.save" />
    </div>
    <div class="details">
      <dl>
        <div v-for="{ label, value, isSample } in brief.facts" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ value }} <small v-if="isSample">(sample)</small></dd>
        </div>
      </dl>
      <p v-for="(problem, i) in brief.problems" :key="i" class="problem">{{ problem }}</p>
      <p v-if="notes" class="notes">{{ notes }}</p>
    </div>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template: 'words glyphs seals' auto 'details glyphs seals' 1fr / minmax(0, 1fr) fit-content(88mm) auto;
  align-items: start;
  gap: 0 2.5mm;
  margin-left: 2.4mm;
  padding: 1mm 0 1.4mm 4.2mm;
  border-left: 0.4mm solid var(--ward);
}

article.middling {
  grid-template-areas: 'words glyphs seals' 'details details details';
}

article.long {
  grid-template: 'words seals' 'glyphs glyphs' 'details details' / minmax(0, 1fr) auto;
}

article.attached {
  padding-left: 9mm;
}

.arrow {
  margin: 0 -1mm 0 -4.5mm;
  font-size: 9pt;
}

.words {
  grid-area: words;
}

.details {
  grid-area: details;
  padding-top: 0.3mm;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 2mm;
  font-size: 7pt;
}

.name {
  color: var(--ward);
  font: 600 11pt/1.1 var(--display);
}

.state {
  padding: 0 1mm;
  border: 0.2mm solid var(--text);
  border-radius: 0.8mm;
}

.making,
dt,
small {
  color: var(--muted);
  font-size: 7pt;
  font-weight: 400;
}

.gist {
  font-size: 8.5pt;
  line-height: 1.22;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0 3.5mm;
  font-size: 7.5pt;
  line-height: 1.28;
}

dt,
dd {
  display: inline;
}

dt {
  margin-right: 1mm;
}

.glyphs {
  --glyph: 7.5mm;
  --cell: 9.5mm;

  grid-area: glyphs;
  row-gap: 0.8mm;
  font-size: 5.8pt;
}

/* Wide enough for the longest action to take two lines. */
.glyphs > :deep(.action) {
  --cell: 14.5mm;
}

.seals {
  display: flex;
  grid-area: seals;
  align-items: center;
  gap: 1.5mm;
  font-size: 14.5pt;
}

.notes {
  font: 9.5pt/1.2 var(--display);
  white-space: pre-line;
}

.problem {
  color: var(--danger);
  font-size: 7.5pt;
  font-weight: 600;
}
</style>
