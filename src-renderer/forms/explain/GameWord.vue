<script setup lang="ts">
import { capitalised } from '#engine/base/words'
import { GAME_WORDS, type GameWord } from '#engine/rules/game-words'
import SumPopover from '../../ui/SumPopover.vue'
import RuleNotes from './RuleNotes.vue'

defineProps<{ word: GameWord }>()
</script>

<!-- A word of the game, which opens to what it means. The slot is for another form of it, such as its plural. -->
<template>
  <SumPopover :label="capitalised(word)" align="start">
    <template #figure="{ opener }">
      <button v-bind="opener" class="dotted" data-explains>
        <slot>{{ word }}</slot>
      </button>
    </template>
    <p class="lead">
      <strong>{{ capitalised(word) }}:</strong> {{ GAME_WORDS[word].meaning }}
    </p>
    <RuleNotes :rule="GAME_WORDS[word].rule" />
  </SumPopover>
</template>

<style scoped>
.lead {
  font-size: 14px;
}
</style>
