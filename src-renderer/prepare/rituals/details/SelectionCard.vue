<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { counted } from '#engine/base/words'
import { rosterToken } from '#engine/ritual/tokens'
import { labelOf } from '../../../pictures/circle/outline'
import { traitsText } from '../../../pictures/source-kinds'
import type { Anchor } from '../../../ui/card-place'
import FloatingCard from '../../../ui/FloatingCard.vue'
import { sourceDrags } from '../placing'
import { useRitual } from '../ritual-store'
import GroupForm from './GroupForm.vue'
import TokenDetails from './TokenDetails.vue'

/** For someone who is only in the tray. */
const BY_THE_TRAY: Anchor = { x: 0, y: 0, radius: 0 }

defineProps<{ anchor: Anchor | undefined }>()

const store = useRitual()
const token = computed(() => store.selectedToken ?? (store.selectedSource && rosterToken(store.selectedSource)))

const card = useTemplateRef('card')
watchPostEffect(() => {
  if (store.isEnteringDetails) card.value?.focus()
  store.isEnteringDetails = false
})
</script>

<!-- It steps aside for a drag, which may be aimed at what it covers. -->
<template>
  <FloatingCard
    v-if="token || store.selected.size > 1"
    :key="token?.source.record.id"
    ref="card"
    label="Details"
    :anchor="anchor ?? BY_THE_TRAY"
    :class="{ aside: sourceDrags.item.value }"
    @close="store.select()"
  >
    <template #title>
      <h2 class="title">{{ token ? labelOf(token) : counted(store.selected.size, 'token') }}</h2>
      <p v-if="token" class="hint clipped">{{ traitsText(token.source) }}</p>
    </template>
    <TokenDetails v-if="token" :token />
    <GroupForm v-else />
  </FloatingCard>
</template>

<style scoped>
.aside {
  visibility: hidden;
}
</style>
