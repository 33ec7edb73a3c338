<script setup lang="ts">
import { capitalised } from '#engine/base/words'
import { GAME_WORDS, type GameWord as Word } from '#engine/rules/game-words'
import GameWord from '../../forms/explain/GameWord.vue'

defineProps<{ words: readonly Word[] }>()
</script>

<template>
  <dl>
    <template v-for="word in words" :key="word">
      <dt>
        <GameWord :word>{{ capitalised(word) }}</GameWord>
      </dt>
      <dd>{{ GAME_WORDS[word].meaning }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 8px 16px;
}

dt {
  font-weight: 600;
}
</style>
