<script setup lang="ts">
import type { RuleId } from '#engine/rules/catalog'
import type { Line, Total } from '#engine/rules/total'
import SumBlock from '../../ui/SumBlock.vue'
import SumPopover from '../../ui/SumPopover.vue'
import GameText from './GameText.vue'
import RuleNotes from './RuleNotes.vue'

defineOptions({ inheritAttrs: false })

defineProps<{
  /** What is explained, such as "P.P.E. available". */
  label: string
  /** A plain sentence with this case's figures. It is asked for only when it is shown. */
  says: () => string
  total?: Total
  rule?: RuleId
  linesOfMage?: (id: string) => Line[] | undefined
}>()
</script>

<!-- A figure or some words, which open to a sentence, then the sum, then the rule and its settings. -->
<template>
  <SumPopover :label align="start">
    <template #figure="{ opener }">
      <button v-bind="{ ...opener, ...$attrs }" class="dotted" data-explains><slot /></button>
    </template>
    <p class="lead"><GameText :text="says()" /></p>
    <SumBlock v-if="total" :title="label" :total :lines-of-mage />
    <slot name="more" />
    <RuleNotes v-slot="{ text }" :rule :totals="total && [total]"><GameText :text /></RuleNotes>
  </SumPopover>
</template>

<style scoped>
.lead {
  font-size: 14px;
}
</style>
