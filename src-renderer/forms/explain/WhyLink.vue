<script setup lang="ts">
import type { RuleId } from '#engine/rules/catalog'
import ExplainedText from './ExplainedText.vue'

defineProps<{ says: string; rule: RuleId }>()
</script>

<!-- After a sentence that is on the screen already. It opens to that sentence's words, and to its rule. -->
<template>
  <ExplainedText label="Why?" :says="() => says" :rule>Why?</ExplainedText>
</template>
