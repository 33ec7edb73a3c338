<script setup lang="ts">
import { FileDown, Image, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { exportWard, PICTURE_TYPES } from '../pictures/ward/export-ward'
import { useActions } from '../ui/actions'
import { usePrinting } from './printing'
import { useSheetChoice } from './sheet-choice'

const [choice, printing, actions] = [useSheetChoice(), usePrinting(), useActions()]
const isOneWard = computed(
  () => choice.order.ward !== undefined && ['gm', 'cards', 'handout', 'seals'].includes(choice.order.kind),
)
const state = computed(() => ({ disabled: !choice.hasContent, 'aria-disabled': printing.isBusy }))
</script>

<template>
  <div class="cluster">
    <button class="button primary" v-bind="state" @click="actions.run('export-pdf')"><FileDown />Export PDF…</button>
    <button class="button" v-bind="state" @click="actions.run('print')"><Printer />Print…</button>
    <template v-if="isOneWard">
      <button v-for="type in PICTURE_TYPES" :key="type" class="button" @click="exportWard(choice.job, type)">
        <Image />{{ type.toUpperCase() }}…
      </button>
    </template>
  </div>
</template>

<style scoped>
.cluster {
  margin-left: 16px;
}

.button {
  min-height: 32px;
  padding-inline: 14px;
}

/* Unlike a disabled button, it keeps the focus while its sheets are made. */
[aria-disabled='true'] {
  opacity: 0.45;
}
</style>
