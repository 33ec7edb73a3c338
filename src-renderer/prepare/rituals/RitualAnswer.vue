<script setup lang="ts">
import { computed } from 'vue'
import { headlinesOf, verdictText } from '#engine/ritual/verdict/headlines'
import VerdictPill from '../../ui/VerdictPill.vue'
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
      <VerdictPill
        v-if="name === 'energy'"
        :is-good="store.verdict.castable"
        :text="verdictText(store.verdict, store.odds)"
      />
    </template>
  </section>
</template>

<style scoped>
.verdict {
  display: flex;
  align-items: center;
  gap: 4px;
}

/* In a narrow window a long verdict wraps, and leaves room for the rest of the bar. */
.verdict > .pill {
  max-width: max(200px, 100vw - 940px);
  line-height: 1.1;
  white-space: normal;
}
</style>
