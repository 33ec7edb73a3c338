<script setup lang="ts">
import { CircleCheck, CircleX } from '@lucide/vue'
import { computed } from 'vue'
import { headlinesOf, verdictText } from '#engine/ritual/verdict/headlines'
import HeadlineStat from './HeadlineStat.vue'
import { useRitual } from './ritual-store'

const store = useRitual()
const headlines = computed(() => store.verdict && headlinesOf(store.verdict, store.odds))
</script>

<template>
  <section v-if="store.setup && store.verdict" class="verdict" aria-label="Verdict">
    <template v-for="(headline, name) in headlines" :key="name">
      <HeadlineStat
        :headline
        :verdict="store.verdict"
        :is-stale="name === 'success' ? store.areOddsStale : store.isStale"
      />
      <p
        v-if="name === 'energy'"
        class="headline cluster figure"
        :class="store.verdict.castable ? 'good' : 'warning'"
        role="status"
      >
        <component :is="store.verdict.castable ? CircleCheck : CircleX" />{{ verdictText(store.verdict) }}
      </p>
    </template>
  </section>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: 4px;
}

.headline {
  gap: 6px;
  margin-right: 8px;
  padding: 5px 12px 5px 9px;
  border-radius: 16px;
  background: var(--candle-wash);
  font-weight: 600;
}

.headline.good {
  background: var(--ley-wash);
}
</style>
