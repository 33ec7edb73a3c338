<script setup lang="ts">
import { progressText } from '#engine/sheets/progress'
import { usePrinting } from './printing'

const printing = usePrinting()
</script>

<template>
  <section v-if="printing.progress" class="floating cluster" aria-label="Making the sheets">
    <div class="grow">
      <p class="figure">{{ progressText(printing.progress) }}</p>
      <progress
        v-if="printing.progress.stage === 'laying-out'"
        aria-label="Laid out"
        :value="printing.progress.share"
      />
      <progress v-else aria-label="Drawing" />
    </div>
    <button class="button" @click="printing.cancel">Cancel</button>
  </section>
</template>

<style scoped>
section.floating {
  position: fixed;
  right: 20px;
  bottom: 20px;
  gap: 14px;
  width: 300px;
  padding: 8px 12px;
}

progress {
  width: 100%;
}
</style>
