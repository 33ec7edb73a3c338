<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'

const props = defineProps<{
  label: string
  items: readonly Item[]
  rowHeight: number
  keyOf: (item: Item) => string
  /** The key of an item to keep in view. */
  current?: string
}>()

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 8,
  })),
)

const rows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
    const item = props.items[index]
    return item === undefined ? [] : [{ item, start }]
  }),
)

watch(
  () => props.current,
  (current) => {
    const index = props.items.findIndex((item) => props.keyOf(item) === current)
    if (index >= 0) virtualizer.value.scrollToIndex(index)
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="scrolling">
    <ul :aria-label="label" :style="{ height: `${items.length * rowHeight}px` }">
      <li v-for="{ item, start } in rows" :key="keyOf(item)" :style="{ top: `${start}px`, height: `${rowHeight}px` }">
        <slot :item />
      </li>
    </ul>
  </div>
</template>

<style scoped>
ul {
  position: relative;
}

li {
  position: absolute;
  inset-inline: 6px;
  display: flex;
  align-items: center;
}
</style>
