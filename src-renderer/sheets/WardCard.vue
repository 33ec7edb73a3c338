<script setup lang="ts">
import { computed } from 'vue'
import { amountIn, timeSpan } from '#engine/explain/words'
import { durationText } from '#engine/ward/appraisal'
import { isName } from '#engine/ward/symbols'
import { captionOf } from '../glyphs/glyph'
import WardGlyph from '../glyphs/WardGlyph.vue'
import type { SheetWard } from './sheet-ward'

const props = defineProps<SheetWard>()

const facts = computed(() => {
  const { phrase, radius, duration, ppe, timeToDraw } = props.appraisal
  const all = {
    Radius: phrase.hasArea && amountIn('feet', radius.value),
    Duration: duration.kind === 'unlisted' ? '__________' : duration.kind !== 'none' && durationText(duration),
    'P.P.E.': amountIn('ppe', ppe.value),
    'To draw': timeSpan(timeToDraw.value),
    'Drawn in': phrase.effect?.substance,
  }
  return Object.entries(all).filter(([, value]) => value)
})
const problems = computed(() => props.appraisal.problems.filter(({ severity }) => severity !== 'note'))
</script>

<template>
  <article class="ward-card">
    <header>
      <h3>{{ entry.record.name }}</h3>
      <p class="small">{{ setup.maker ? `${setup.maker.name}, level` : 'Level' }} {{ setup.level }}</p>
      <p v-if="entry.site" class="small state">
        <template v-if="setup.state === 'drawn'"><span class="box" />Empowered</template>
        <template v-if="!appraisal.phrase.isPermanent"
          ><span class="box" :class="{ ticked: setup.state === 'spent' }" />Spent</template
        >
      </p>
    </header>

    <div class="marks">
      <ol>
        <li v-for="(symbol, i) in appraisal.phrase.symbols" :key="i">
          <WardGlyph :symbol :effects="setup.effects" :size="46" />
          <span>{{ isName(symbol) ? symbol.part : '' }} {{ captionOf(symbol, setup.effects) }}</span>
        </li>
      </ol>
      <p class="save">
        <span class="small">Save</span><strong>{{ appraisal.saveTarget.value }}</strong>
      </p>
    </div>

    <p class="english">{{ appraisal.english.join(' ') }}</p>
    <p v-for="({ rule, message }, i) in problems" :key="i" class="small problem">{{ rule }}: {{ message }}</p>
    <p v-if="entry.record.notes" class="notes">{{ entry.record.notes }}</p>

    <footer>
      <p class="small phrase">{{ appraisal.phrase.canonical }}</p>
      <dl class="small">
        <div v-for="[label, value] in facts" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ value }}</dd>
        </div>
      </dl>
    </footer>
  </article>
</template>

<style scoped>
.ward-card {
  margin-top: 2.5mm;
  padding: 2.5mm 4mm 2.5mm;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 3mm;
}

h3 {
  font: 600 13pt/1.2 var(--display);
}

.state {
  margin-left: auto;
}

.box {
  display: inline-block;
  width: 3.4mm;
  height: 3.4mm;
  margin: 0 1.2mm -0.7mm 3mm;
  border: 0.3mm solid var(--text);
}

.ticked {
  outline: 1.2mm solid var(--text);
  outline-offset: -2mm;
}

.marks {
  display: flex;
  align-items: start;
  gap: 4mm;
  margin: 2mm 0 1.5mm;
}

ol {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 1.5mm 1mm;
  margin-left: -2mm;
}

li {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.6mm;
  width: 19.5mm;
  color: var(--text);
  font-size: 7pt;
  line-height: 1.15;
  text-align: center;
}

.save {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 17mm;
  height: 17mm;
  border: 0.5mm solid var(--candle);
  border-radius: 50%;
}

.save strong {
  font-size: 19pt;
  line-height: 1;
}

.english,
.notes {
  font: 11pt/1.25 var(--display);
}

.notes {
  margin-top: 1mm;
  padding-left: 2.5mm;
  border-left: 0.6mm solid var(--candle);
  white-space: pre-line;
}

.problem {
  margin-top: 1mm;
  color: #9c1f1f;
  font-weight: 600;
}

footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.5mm 6mm;
  margin-top: 2mm;
  padding-top: 1.5mm;
  border-top: 0.15mm solid var(--edge-strong);
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0 4mm;
}

dl div {
  display: flex;
  gap: 1.2mm;
}

dd {
  color: var(--text);
  font-weight: 600;
}
</style>
