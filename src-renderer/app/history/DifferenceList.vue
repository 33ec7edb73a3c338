<script setup lang="ts">
import { Minus, Pencil, Plus } from '@lucide/vue'
import type { Difference } from '#engine/campaign/differences'
import { capitalised } from '#engine/base/words'
import { useEditor } from '../../state/editor'
import VirtualList from '../../ui/VirtualList.vue'
import { fieldsOf, nounOf, VERBS } from './describe'

defineProps<{ differences: Difference[] }>()

const ICONS = { added: Plus, removed: Minus, changed: Pencil }
const TONES = { added: 'good', removed: 'error', changed: 'note' }

const editor = useEditor()
const changesIn = (difference: Difference) => fieldsOf(difference, editor.campaign.rules)
const keyOf = ({ owner }: Difference) => (owner ? `${owner.list} ${owner.id}` : 'campaign')
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    label="What restoring would do"
    :items="differences"
    :row-height="32"
    wraps
    :key-of
    tabindex="0"
  >
    <span class="verb cluster" :class="TONES[item.kind]">
      <component :is="ICONS[item.kind]" />{{ VERBS[item.kind] }}
    </span>
    <span class="noun hint clipped">{{ capitalised(nounOf(item)) }}</span>
    <span class="name clipped" :class="item.kind" :title="item.name">{{ item.name }}</span>
    <span class="fields hint grow">{{ changesIn(item) }}</span>
  </VirtualList>
</template>

<style scoped>
.verb {
  flex: 0 0 120px;
  padding-left: 10px;
}

.noun {
  flex: 0 0 72px;
}

.name.changed {
  flex: none;
  max-width: 30%;
}

.fields {
  margin: 4px 10px;
}
</style>
