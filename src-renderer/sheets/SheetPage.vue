<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { FAN_NOTICE } from '#engine/rules/catalog'
import type { SheetKind, SheetOrder } from '#engine/sheets/order'

/** The GM's heading and folio, a border that tells a player nothing, the notice alone, or bare paper. */
const FRAMES = {
  gm: 'gm',
  ritual: 'gm',
  booklet: 'gm',
  handout: 'notice',
  seals: 'notice',
  plan: 'notice',
  key: 'player',
  diabolist: 'player',
  cards: 'none',
} satisfies Record<SheetKind, string>

const LONG_TITLE = 50

const props = defineProps<{
  order: SheetOrder
  /** Only the GM's frame prints these three. */
  left: string
  right: string
  folio: string
  /** Its body is empty while it is out of sight. */
  isLazy?: boolean
}>()

const frame = computed(() => FRAMES[props.order.kind])
const isInSight = ref(false)
useIntersectionObserver(useTemplateRef('page'), (changes) => (isInSight.value = changes.at(-1)!.isIntersecting), {
  immediate: props.isLazy,
})
</script>

<template>
  <section ref="page" class="sheet-page" :class="[order.paper, `framed-${frame}`]">
    <header v-if="frame === 'gm'" class="small">
      <span v-for="(text, i) in [left, right]" :key="i" :class="{ long: text.length > LONG_TITLE }">{{ text }}</span>
    </header>
    <div class="body"><slot v-if="!isLazy || isInSight" /></div>
    <footer v-if="frame !== 'none'" class="small">
      <span>{{ FAN_NOTICE }}</span>
      <span v-if="frame === 'gm'">{{ folio }}</span>
    </footer>
  </section>
</template>

<style>
.sheet-page {
  /* No ligatures, so that letters stay letters when the PDF is searched or copied. */
  --features: 'lnum', 'liga' 0, 'calt' 0;

  position: relative;
  display: flex;
  flex-direction: column;
  width: var(--page-width);
  height: var(--page-height);
  padding: 11mm 14mm;
  background: var(--ground);
  color: var(--text);
  color-scheme: light;
  font: 9pt/1.3 var(--plain);
  overflow-wrap: anywhere;
  break-before: page;
  contain: strict;
  user-select: text;
}

/* A hair under the paper, so that rounding never spills onto a blank page. */
.sheet-page.a4 {
  --page-width: 210mm;
  --page-height: 296.5mm;
}

.sheet-page.letter {
  --page-width: 8.5in;
  --page-height: 10.98in;
}

.sheet-page > header,
.sheet-page > footer {
  display: flex;
  justify-content: space-between;
  gap: 8mm;
}

/* Every page's body is as tall as the one that was measured, so a long title grows up into the margin. */
.sheet-page > header {
  flex: none;
  align-items: flex-end;
  height: 6.1mm;
  padding-bottom: 1.5mm;
  border-bottom: 0.9mm double var(--text);
}

.sheet-page > header > * {
  flex: 1 1 0;
  max-width: max-content;
}

.sheet-page > header > .long {
  font-size: 5.5pt;
  line-height: 1.1;
}

.sheet-page > footer.small {
  padding-top: 2mm;
  font-size: 7pt;
}

.sheet-page :is(strong, dd) {
  font-weight: 600;
}

.sheet-page .block {
  display: flow-root;
}

/* A block that is a whole page has a height of 100cqh. */
.sheet-page > .body {
  flex: 1;
  container-type: size;
}

.sheet-page.framed-none {
  padding: 0;
}

.sheet-page.framed-player {
  padding: 17mm 20mm 14mm;
}

.framed-player::before {
  position: absolute;
  inset: 10mm;
  border: 0.2mm solid var(--ward);
  outline: 0.6mm solid var(--ward);
  outline-offset: 1mm;
  content: '';
  pointer-events: none;
}

.framed-player > footer,
.framed-notice > footer {
  justify-content: center;
}

/* The three voices of a sheet, for any block to use. */
.sheet-page .small {
  color: var(--muted);
  font: 8pt/1.3 var(--plain);
}

.sheet-page .label {
  color: var(--muted);
  font: 600 6.5pt/1.4 var(--plain);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.sheet-page .prose {
  font: 10.5pt/1.25 var(--display);
}
</style>
