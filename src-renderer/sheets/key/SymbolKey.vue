<script setup lang="ts">
import type { Effects } from '#engine/ward/effects'
import { KEY_TITLE } from '#engine/sheets/title'
import FitBox from '../FitBox.vue'
import GlyphRow from '../GlyphRow.vue'
import PlayerTitle from '../PlayerTitle.vue'
import type { KeySection } from './sections'

defineProps<{ sections: KeySection[]; effects: Effects }>()
</script>

<template>
  <FitBox class="key">
    <PlayerTitle
      :title="KEY_TITLE"
      aside="A phrase is an action, then its effect, a number, modifiers and true names."
    />
    <div class="sections">
      <section v-for="{ title, aside, marks, meanings } in sections" :key="title">
        <header>
          <h2>{{ title }}</h2>
          <p class="small">{{ aside }}</p>
        </header>
        <ul v-if="meanings">
          <li v-for="({ symbol, reading }, i) in marks" :key="i">
            <GlyphRow :marks="[{ symbol, reading: undefined }]" :effects />
            <p>
              <strong>{{ reading }}</strong><br />{{ meanings[i] }}
            </p>
          </li>
        </ul>
        <GlyphRow v-else :marks :effects />
      </section>
    </div>
  </FitBox>
</template>

<style scoped>
.key {
  height: 100cqh;
}

.sections {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: space-evenly;
  gap: 1.5mm;
  padding-top: 2mm;
}

header {
  display: flex;
  align-items: baseline;
  gap: 2.5mm;
  margin-bottom: 1.5mm;
  border-bottom: 0.2mm solid var(--ward);
}

h2 {
  flex: none;
  font: 600 13pt/1.25 var(--display);
}

.glyphs {
  --glyph: 11.5mm;
  --cell: 16.9mm;

  font-size: 7.2pt;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, 56.3mm);
  gap: 1.5mm 0;
}

li {
  display: flex;
  align-items: center;
  font-size: 7.5pt;
  line-height: 1.2;
}
</style>
