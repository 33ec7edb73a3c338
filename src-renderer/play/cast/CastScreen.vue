<script setup lang="ts">
import EmptyState from '../../ui/EmptyState.vue'
import ArmorCard from './ArmorCard.vue'
import { useCast } from './cast-store'
import CasterPanel from './CasterPanel.vue'
import EffectCard from './EffectCard.vue'
import PaymentCard from './PaymentCard.vue'
import TargetPanel from './TargetPanel.vue'

const store = useCast()
</script>

<template>
  <div class="screen">
    <CasterPanel />
    <div v-if="store.payment" class="scrolling padded stack cards">
      <PaymentCard :payment="store.payment" />
      <EffectCard />
      <ArmorCard />
    </div>
    <EmptyState
      v-else
      title="Can the caster pay?"
      :text="
        store.setup.caster ? 'Now choose a spell, or just type a cost.' : 'Choose a caster, and a spell or just a cost.'
      "
    />
    <TargetPanel />
  </div>
</template>

<style scoped>
.screen {
  grid-template-columns: clamp(288px, 24vw, var(--details-width)) minmax(0, 1fr) var(--details-width);
}

.cards {
  gap: 12px;
}
</style>
