<script setup lang="ts">
import { Copy, Trash2 } from '@lucide/vue'
import type { SourceList } from '#engine/campaign/campaign'
import type { Id } from '#engine/base/fields'
import type { Rules } from '#engine/rules/rules'
import { deleteRecord, duplicated } from '../state/chosen'
import FetishForm from './FetishForm.vue'
import PersonForm from './PersonForm.vue'
import PropForm from './PropForm.vue'
import SpellForm from './SpellForm.vue'

defineProps<{
  list: SourceList | 'spells'
  id: Id
  rules: Rules
  /** For a holder that has more to do than delete it. */
  remove?: () => void
}>()
defineEmits<{ duplicated: [id: Id] }>()
</script>

<template>
  <div :key="`${list} ${id}`">
    <PersonForm v-if="list === 'characters'" :id :rules />
    <FetishForm v-else-if="list === 'fetishes'" :id :rules />
    <PropForm v-else-if="list === 'props'" :id />
    <SpellForm v-else :id />
    <slot />
    <div class="columns padded">
      <button class="button" @click="$emit('duplicated', duplicated(list, id))"><Copy />Duplicate</button>
      <button
        class="button"
        title="Delete from the whole campaign"
        data-removes
        @click="remove ? remove() : deleteRecord(list, id)"
      >
        <Trash2 />Delete
      </button>
    </div>
  </div>
</template>
