<script setup lang="ts">
import ArrangeOffer from './ArrangeOffer.vue'
import { useQuestions } from './questions'

const questions = useQuestions()
</script>

<template>
  <div class="parts">
    <ArrangeOffer title="The most P.P.E." :answer="questions.most.answer" :is-stale="questions.most.isStale" />
    <ArrangeOffer
      title="The fewest people"
      :answer="questions.fewest.answer"
      :is-stale="questions.fewest.isStale"
      must-cover
    />
  </div>
</template>

<style scoped>
.parts {
  grid-template-columns: 1fr 1fr;
}
</style>
