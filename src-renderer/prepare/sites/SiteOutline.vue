<script setup lang="ts">
import { Layers, Pentagon } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import VirtualList from '../../ui/VirtualList.vue'
import { focusInCard } from './card-focus'
import { outlineOf, type SiteOutlineRow } from './outline'
import { captionsForAll } from '../../pictures/plan/captions'
import { sortOf } from '../../pictures/plan/icons'
import { stateText } from './words'
import { useSite } from './site-store'
import ThingIcon from '../../pictures/plan/ThingIcon.vue'

const store = useSite()
const captionOf = computed(() => captionsForAll(store.setup!.wards))

const rows = computed(() => outlineOf(store.setup!))

const detailOf = ({ thing, ward, member }: SiteOutlineRow) =>
  thing ? captionOf.value(thing)?.text : ward ? stateText(ward) : member === 'rooms' ? 'room' : 'floor'

const isSelected = ({ member, id }: SiteOutlineRow) =>
  store.selection?.member === member && store.selection.ids.includes(id)

function select({ member, id }: SiteOutlineRow) {
  if (member !== 'floors') return store.select(member, id)
  store.deselect()
  store.showFloor(id)
}

const pick = (row: SiteOutlineRow, { shiftKey }: MouseEvent) =>
  shiftKey && row.member === 'things' ? store.toggleThing(row.id) : select(row)

/** The one row that Tab stops at, so that the next Tab leaves the list. The arrows move it, and the selection with it. */
const cursor = computed(() => {
  const { member, ids } = store.selection ?? { member: 'floors', ids: [store.floor!.id] }
  return rows.value.find((row) => row.member === member && row.id === ids.at(-1)) ?? rows.value[0]
})
const keyOf = ({ member, id }: SiteOutlineRow) => `${member} ${id}`
const list = useTemplateRef('list')

async function moveCursor(by: number) {
  const next = rows.value[rows.value.indexOf(cursor.value!) + by]
  if (!next) return
  select(next)
  await nextTick()
  list.value?.focus('[tabindex="0"]')
}

/** Enter goes to the row's details, which are some way off in the order of Tab. */
function edit() {
  select(cursor.value!)
  return cursor.value!.member === 'floors' ? (store.isFloorFormOpen = true) : focusInCard('input')
}
</script>

<template>
  <p v-if="rows.length === 0" class="note padded">Nothing is here yet.</p>
  <VirtualList
    v-else
    v-slot="{ item: row }"
    ref="list"
    label="Outline"
    :items="rows"
    :row-height="30"
    :key-of
    :current="cursor && keyOf(cursor)"
    @keydown.up.prevent="moveCursor(-1)"
    @keydown.down.prevent="moveCursor(1)"
    @keydown.enter.prevent="edit"
  >
    <button
      class="row"
      :style="{ paddingLeft: `${8 + 13 * row.depth}px` }"
      :aria-current="isSelected(row)"
      :tabindex="row === cursor ? 0 : -1"
      @click="pick(row, $event)"
    >
      <ThingIcon v-if="row.thing" :sort="sortOf(row.thing)" />
      <Pentagon v-else-if="row.member === 'rooms'" />
      <Layers v-else-if="row.member === 'floors'" />
      <span class="clipped name" :class="{ gold: row.member === 'wards', eyebrow: row.member === 'floors' }">{{
        row.name
      }}</span>
      <span class="hint figure detail" :class="{ error: row.ward?.status === 'faulty' }">{{ detailOf(row) }}</span>
    </button>
  </VirtualList>
</template>

<style scoped>
.row .name {
  flex-basis: auto;
}

.detail {
  flex: 0 1000 auto;
  min-width: 0;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
