<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watchPostEffect } from 'vue'
import { figure } from '#engine/base/words'
import type { Token } from '#engine/ritual/tokens'
import { KIND_ICONS, kindOf } from '../../../pictures/source-kinds'
import ActionMenu from '../../../ui/ActionMenu.vue'
import { search } from '../../../ui/search'
import VirtualList from '../../../ui/VirtualList.vue'
import { labelOf, outlineOf } from '../../../pictures/circle/outline'
import { sourceDrags } from '../placing'
import { useRitual } from '../ritual-store'
import { isSacrifice } from '../../../pictures/circle/tree'

const DEEPEST_INDENT = 8

const store = useRitual()
const query = ref('')
const [list, finder] = [useTemplateRef('list'), useTemplateRef('finder')]

watchPostEffect(() => {
  if (store.isFinding) finder.value?.select()
  store.isFinding = false
})

const rows = computed(() => {
  const all = outlineOf(store.tokens)
  if (!query.value.trim()) return all
  return search(all, query.value, ({ token }) => token.source.record.name).map((row) => ({ ...row, depth: 0 }))
})
const listed = computed(() => rows.value.map(({ token }) => token))

/** The row that the arrow keys move from, and the only one that Tab stops at. */
const cursor = computed(() => [...store.selected].findLast((token) => listed.value.includes(token)))

async function focusCursor() {
  await nextTick()
  list.value?.focus('.row[tabindex="0"]')
}

/** From the first that was picked, so that going back shrinks the range. */
function extendTo(token: Token) {
  const [from, to] = [listed.value.indexOf([...store.selected][0]!), listed.value.indexOf(token)]
  if (from < 0) return store.select(token)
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

function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent, token: Token) {
  if (shiftKey) extendTo(token)
  else if (ctrlKey || metaKey) store.toggle(token)
  else store.select(token)
}

function openDetails(token: Token) {
  if (!store.selected.has(token)) store.select(token)
  store.isEnteringDetails = true
}

function selectMatches() {
  store.selectAll(listed.value.toReversed())
  void focusCursor()
}

const withCompany = (token: Token) => (store.selected.has(token) ? [...new Set([token, ...store.selected])] : [token])
const faultOf = ({ key }: Token) => store.flows.get(key)?.problems[0]?.brief

function amountOf(token: Token): string {
  if (token.role !== 'linked') return token.role === 'leader' ? 'leads' : 'not linked'
  const flow = store.flows.get(token.key)
  return flow ? `${isSacrifice(token) ? 'sacrificed, ' : ''}${figure(flow.carries)}` : ''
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
        : 'Nobody is in this ritual yet. Close the outline to add someone.'
    }}
  </p>
  <ActionMenu :groups="['links', 'tokens']">
    <div class="rows" @keydown.up="onArrow($event, -1)" @keydown.down="onArrow($event, 1)">
      <VirtualList
        v-slot="{ item: { token, depth } }"
        ref="list"
        label="Outline"
        :items="rows"
        :row-height="30"
        :key-of="(row) => row.token.key"
        :current="cursor?.key"
      >
        <button
          class="row"
          :style="{ paddingLeft: `${8 + 10 * Math.min(depth, DEEPEST_INDENT)}px` }"
          :aria-pressed="store.selected.has(token)"
          :tabindex="token === (cursor ?? listed[0]) ? 0 : -1"
          @pointerdown="sourceDrags.start($event, withCompany(token))"
          @click="onClick($event, token)"
          @keydown.enter.exact.prevent="openDetails(token)"
          @contextmenu="store.selected.has(token) || store.select(token)"
        >
          <component :is="KIND_ICONS[kindOf(token.source)]" class="note" />
          <span class="clipped">{{ labelOf(token) }}</span>
          <Pin v-if="token.link?.pinned" class="note" role="img" aria-label="Pinned" />
          <span class="hint figure" :class="{ error: faultOf(token) }">{{ faultOf(token) ?? amountOf(token) }}</span>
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
