<script setup lang="ts">
import { computed } from 'vue'
import type { RuleId } from '#engine/rules/catalog'
import type { Total } from '#engine/rules/total'
import RuleNote from './RuleNote.vue'

const props = defineProps<{ rule?: RuleId; totals?: Total[] }>()

const cited = computed(() => {
  const ofLines = (props.totals ?? []).flatMap(({ lines }) => lines.map(({ rule }) => rule))
  return [...new Set(props.rule ? [props.rule, ...ofLines] : ofLines)]
})
</script>

<!-- The rule that matters most, open, and then any others that the sums cite, folded. The slot shows a rule's text. -->
<template>
  <div v-if="cited.length > 0" class="notes">
    <RuleNote v-for="(each, i) in cited" :key="each" v-slot="{ text }" :rule="each" :is-folded="i > 0"
      ><slot :text>{{ text }}</slot></RuleNote
    >
  </div>
</template>

<style scoped>
.notes {
  padding-top: 6px;
  border-top: 1px solid var(--edge);
}
</style>
