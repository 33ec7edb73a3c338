<script setup lang="ts">
import { inject } from 'vue'
import { capitalised } from '#engine/base/words'
import type { ListedChapter } from '#engine/sheets/booklet'
import { ANCHOR_PAGES } from '../block'

const props = defineProps<{ chapter: ListedChapter; number: number; anchor: string }>()
const pages = inject(ANCHOR_PAGES, undefined)

/** A PDF follows the link itself. The window's own address must not change. */
const turnTo = () => document.getElementById(`page-${pages?.value.get(props.anchor)}`)?.scrollIntoView()
</script>

<!-- The page number has a column of its own, so that the row is as tall before it is known as after. -->
<template>
  <a class="entry" :href="`#page-${pages?.get(anchor)}`" @click.prevent="turnTo">
    <span class="number">{{ number }}</span>
    <span class="name">{{ chapter.title }}</span>
    <span class="page">{{ pages?.get(anchor) ?? '…' }}</span>
    <span class="small">{{ capitalised(chapter.kind) }}{{ chapter.summary && `: ${chapter.summary}` }}</span>
  </a>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: 9mm minmax(0, 1fr) 12mm;
  align-items: end;
  padding-top: 2.8mm;
  color: inherit;
  font: 13pt/1.2 var(--display);
  text-decoration: none;
}

.number {
  align-self: start;
  color: var(--muted);
}

.name {
  display: flex;
  align-items: end;
  gap: 2mm;
  font-weight: 600;
}

.name::after {
  flex: 1 0 8mm;
  margin-bottom: 1.3mm;
  border-bottom: 0.3mm dotted var(--edge-strong);
  content: '';
}

.page {
  font-weight: 600;
  text-align: right;
}

.small {
  grid-column: 2;
}
</style>
