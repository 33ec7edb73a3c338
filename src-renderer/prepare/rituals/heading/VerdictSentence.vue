<script setup lang="ts">
import { computed } from 'vue'
import { headlinesOf } from '#engine/ritual/verdict/headlines'
import { obstacleIn, verdictWording, type Wording } from '#engine/ritual/verdict/sentence'
import { useRitual } from '../ritual-store'
import VerdictFigure from './VerdictFigure.vue'

const store = useRitual()
const wording = computed(() => store.verdict && verdictWording(store.verdict, store.odds))
const headlines = computed(() => headlinesOf(store.verdict!, store.odds))

function toneOf(words: Wording): string | undefined {
  if (typeof words === 'string' || words.figure !== 'energy') return undefined
  return obstacleIn(store.verdict!) ? undefined : store.verdict!.castable ? 'balance good' : 'balance error'
}
</script>

<template>
  <template v-if="store.verdict">
    <span v-for="(part, name) in wording" :key="name" :class="name" :aria-busy="store.isStale">
      <template v-for="(words, i) in part" :key="i">
        <template v-if="typeof words === 'string'">{{ words }}</template>
        <span v-else :class="toneOf(words)">
          <VerdictFigure :name="words.figure" :text="words.text" :verdict="store.verdict" :odds="store.odds" />
        </span>
      </template>
      {{ ' ' }}
    </span>
    <!-- The total is in the picture, where a screen reader cannot see it. -->
    <span class="unseen">
      <template v-for="{ label, value } in [headlines.energy, headlines.success]" :key="label">
        {{ label }}:
        <span :data-stat="label" :aria-busy="label === 'Success' ? store.areOddsStale : store.isStale">{{
          value
        }}</span>.
      </template>
    </span>
  </template>
  <span v-else-if="store.failure" class="error">{{ store.failure }}</span>
  <span v-else class="note" aria-busy="true">Adding it up…</span>
</template>

<style scoped>
.balance {
  font-weight: 600;
}

.details {
  color: var(--muted);
}

/* Most answers come too soon for the fade to begin. Fading by opacity would make a new layer for every key. */
.answer[aria-busy='true'] {
  color: var(--muted);
  transition: color 0.15s 0.1s;
}
</style>
