<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { ref } from 'vue'
import type { Token } from '#engine/ritual/tokens'
import RecordForm from '../../../forms/RecordForm.vue'
import { useRitual } from '../ritual-store'
import TokenAccount from './TokenAccount.vue'
import TokenForm from './TokenForm.vue'

defineProps<{ token: Token }>()

const store = useRitual()
const isEditing = ref(Boolean(store.picks[0]?.isNew))
</script>

<template>
  <div class="stack common">
    <TokenAccount :token />
    <TokenForm :token />
  </div>
  <details :open="isEditing">
    <summary class="cluster note" @click.prevent="isEditing = !isEditing">
      <ChevronRight /><span class="clipped">Edit {{ token.source.record.name }}</span>
    </summary>
    <RecordForm
      v-if="isEditing"
      :id="token.source.record.id"
      :list="token.source.list"
      :rules="store.setup!.rules"
      @duplicated="store.selectNewcomer"
    />
  </details>
</template>

<style scoped>
.common {
  padding: 4px 12px 12px;
}

summary {
  gap: 2px;
  padding: 9px 8px;
  border-top: 1px solid var(--edge);
  cursor: pointer;
}

[open] > summary svg {
  rotate: 90deg;
}
</style>
