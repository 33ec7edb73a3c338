<script setup lang="ts">
import type { Paper } from '#engine/sheets/order'
import { FAN_NOTICE } from '#engine/rules/catalog'

defineProps<{ paper: Paper; left: string; right: string; folio: string }>()
</script>

<template>
  <section class="sheet-page" :class="paper">
    <header class="small">
      <span class="clipped">{{ left }}</span>
      <span class="clipped">{{ right }}</span>
    </header>
    <div class="body"><slot /></div>
    <footer class="small">
      <span>{{ FAN_NOTICE }}</span>
      <span>{{ folio }}</span>
    </footer>
  </section>
</template>

<style>
/* Paper is white in either theme. */
.sheet-page {
  --sheet-ink: #16202f;
  --accent: #8c5200;
  --rule: #8d95a3;
  /* No ligatures, so that letters stay letters when the PDF is searched or copied. */
  --features: 'lnum', 'liga' 0, 'calt' 0;

  display: flex;
  flex-direction: column;
  padding: 11mm 14mm;
  background: white;
  color: var(--sheet-ink);
  color-scheme: light;
  font: 9pt/1.3 var(--plain);
  overflow-wrap: anywhere;
  break-inside: auto;
  break-before: page;
  user-select: text;
}

/* A hair under the paper, so that rounding never spills onto a blank page. */
.sheet-page.a4 {
  width: 210mm;
  min-height: 296.5mm;
}

.sheet-page.letter {
  width: 8.5in;
  min-height: 10.98in;
}

.sheet-page > header,
.sheet-page > footer {
  display: flex;
  justify-content: space-between;
  gap: 8mm;
}

.sheet-page > header {
  padding-bottom: 1.5mm;
  border-bottom: 0.4mm solid var(--sheet-ink);
}

.sheet-page > footer {
  padding-top: 2mm;
}

.sheet-page > .body {
  flex: 1;
}

.sheet-page .small {
  color: #4a5465;
  font: 8pt/1.3 var(--plain);
}
</style>
