<script setup lang="ts">
import { computed, ref } from 'vue'
import { search } from '../../ui/search'
import VirtualList from '../../ui/VirtualList.vue'
import type { Landmark } from './landmarks'

const props = defineProps<{ label: string; landmarks: Landmark[] }>()
const emit = defineEmits<{ chosen: [] }>()

const query = ref('')
const found = computed(() =>
  search(
    props.landmarks,
    query.value,
    ({ label }) => label,
    ({ detail }) => detail,
  ),
)

function choose(landmark: Landmark) {
  landmark.run()
  emit('chosen')
}
</script>

<!-- The map's lines or nexuses, for the keyboard and for those too many to be named on it. -->
<template>
  <div class="vertical list">
    <div class="cluster top">
      <input v-model="query" class="input" type="search" :aria-label="`Find in ${label}`" placeholder="Find by name" />
      <slot />
    </div>
    <VirtualList v-slot="{ item }" :label :items="found" :row-height="30" :key-of="(_, i) => String(i)">
      <button class="row" @click="choose(item)">
        <span class="name">{{ item.label }}</span> <span class="hint clipped">{{ item.detail }}</span>
      </button>
    </VirtualList>
  </div>
</template>

<style scoped>
.list {
  max-width: 720px;
  padding-left: 4px;
}

.top {
  padding: 4px 8px 6px 12px;
}

.name {
  max-width: 50%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
