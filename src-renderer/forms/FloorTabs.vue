<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { Id } from '#engine/base/fields'
import { distanceText } from '#engine/base/words'
import type { Floor } from '#engine/campaign/records/floor'
import { useEditor } from '../state/editor'

const props = defineProps<{ floors: Floor[]; current: Id }>()
defineEmits<{ pick: [floor: Id] }>()

const editor = useEditor()
const root = useTemplateRef('root')
watch(
  () => props.current,
  () => root.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="cluster floors" role="group" aria-label="Floors">
    <button
      v-for="{ id, name, heightFeet } in floors"
      :key="id"
      class="tab clipped"
      :data-floor="id"
      :title="`${name}, at a height of ${distanceText(heightFeet, editor.rules)}`"
      :aria-current="id === current"
      @click="$emit('pick', id)"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
.floors {
  gap: 2px;
  overflow-x: auto;
  scrollbar-width: thin;
}

.tab {
  max-width: 180px;
  min-height: var(--control);
  outline-offset: -2px;
}
</style>
