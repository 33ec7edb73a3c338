<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watchPostEffect } from 'vue'
import { figure } from '#engine/base/words'
import type { Stand } from '#engine/ritual/links/stands'
import { KIND_ICONS, kindOf } from '../../pictures/source-kinds'
import ActionMenu from '../../ui/ActionMenu.vue'
import { search } from '../../ui/search'
import VirtualList from '../../ui/VirtualList.vue'
import { loadOf } from '#engine/ritual/drops'
import { labelOf, outlineOf } from '../../pictures/circle/outline'
import { sourceDrags } from './placing'
import { useRitual } from './ritual-store'
import { isSacrifice } from '../../pictures/circle/tree'

const DEEPEST_INDENT = 8

const store = useRitual()
const query = ref('')
const [list, finder] = [useTemplateRef('list'), useTemplateRef('finder')]

watchPostEffect(() => {
  if (store.isFinding) finder.value?.select()
  store.isFinding = false
})

const rows = computed(() => {
  const all = outlineOf(store.stands)
  if (!query.value.trim()) return all
  return search(all, query.value, ({ stand }) => stand.source.record.name).map((row) => ({ ...row, depth: 0 }))
})
const listed = computed(() => rows.value.map(({ stand }) => stand))

/** The row that the arrow keys move from, and the only one that Tab stops at. */
const cursor = computed(() => [...store.selected].findLast((stand) => listed.value.includes(stand)))

async function focusCursor() {
  await nextTick()
  list.value?.focus('.row[tabindex="0"]')
}

/** From the first that was picked, so that going back shrinks the range. */
function extendTo(stand: Stand) {
  const [from, to] = [listed.value.indexOf([...store.selected][0]!), listed.value.indexOf(stand)]
  if (from < 0) return store.select(stand)
  store.selectAll(from <= to ? listed.value.slice(from, to + 1) : listed.value.slice(to, from + 1).toReversed())
}

function onArrow(event: KeyboardEvent, step: number) {
  if (event.altKey) return
  event.preventDefault()
  const next = listed.value[cursor.value ? listed.value.indexOf(cursor.value) + step : 0]
  if (next && event.shiftKey) extendTo(next)
  else if (next) store.select(next)
  void focusCursor()
}

function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent, stand: Stand) {
  if (shiftKey) extendTo(stand)
  else if (ctrlKey || metaKey) store.toggle(stand)
  else store.select(stand)
}

function selectMatches() {
  store.selectAll(listed.value.toReversed())
  void focusCursor()
}

const withCompany = (stand: Stand) => (store.selected.has(stand) ? [...new Set([stand, ...store.selected])] : [stand])
const faultOf = ({ key }: Stand) => store.flows.get(key)?.problems[0]?.brief

function amountOf(stand: Stand): string {
  if (stand.role !== 'linked') return stand.role === 'leader' ? 'leads' : 'not linked'
  const flow = store.flows.get(stand.key)
  return flow ? `${isSacrifice(stand) ? 'sacrificed, ' : ''}${figure(flow.carries)}` : ''
}
</script>

<template>
  <div class="find">
    <input
      ref="finder"
      v-model="query"
      class="input"
      type="search"
      aria-label="Find by name"
      placeholder="Find by name"
      @keydown.enter.prevent="selectMatches"
      @keydown.down="onArrow($event, 0)"
    />
  </div>
  <p v-if="rows.length === 0" class="hint padded">
    {{
      query.trim()
        ? 'Nobody in this ritual has that name.'
        : 'Nobody is in this ritual yet. Add someone from the roster.'
    }}
  </p>
  <ActionMenu :groups="['links', 'tokens']">
    <div class="rows" @keydown.up="onArrow($event, -1)" @keydown.down="onArrow($event, 1)">
      <VirtualList
        v-slot="{ item: { stand, depth } }"
        ref="list"
        label="Outline"
        :items="rows"
        :row-height="32"
        :key-of="(row) => row.stand.key"
        :current="cursor?.key"
      >
        <button
          class="row"
          :style="{ paddingLeft: `${8 + 14 * Math.min(depth, DEEPEST_INDENT)}px` }"
          :aria-pressed="store.selected.has(stand)"
          :tabindex="stand === (cursor ?? listed[0]) ? 0 : -1"
          @pointerdown="sourceDrags.start($event, withCompany(stand).map(loadOf))"
          @click="onClick($event, stand)"
          @contextmenu="store.selected.has(stand) || store.select(stand)"
        >
          <component :is="KIND_ICONS[kindOf(stand.source)]" class="note" />
          <span class="clipped">{{ labelOf(stand) }}</span>
          <Pin v-if="stand.link?.pinned" class="warning" role="img" aria-label="Pinned" />
          <span class="hint figure" :class="{ error: faultOf(stand) }">{{ faultOf(stand) ?? amountOf(stand) }}</span>
        </button>
      </VirtualList>
    </div>
  </ActionMenu>
</template>

<style scoped>
.find {
  padding: 0 8px 6px;
}

.rows {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
