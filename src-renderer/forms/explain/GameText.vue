<script setup lang="ts">
import { splitAtGameWords } from '#engine/rules/game-words'
import GameWord from './GameWord.vue'

defineProps<{ text: string }>()
</script>

<!-- Any sentence, in which the game's words open to what they mean. -->
<template>
  <template v-for="(piece, i) in splitAtGameWords(text)" :key="i">
    <span v-if="piece.word" class="unbroken"
      ><GameWord :word="piece.word">{{ piece.text }}</GameWord
      >{{ piece.stop }}</span
    >
    <template v-else>{{ piece.text }}</template>
  </template>
</template>

<style scoped>
.unbroken {
  white-space: nowrap;
}
</style>
