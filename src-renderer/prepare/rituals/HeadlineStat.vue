<script setup lang="ts">
import type { Headline } from '#engine/ritual/verdict/headlines'
import type { Verdict } from '#engine/ritual/verdict/verdict'
import AnswerStat from '../../ui/AnswerStat.vue'
import SumBlock from '../../ui/SumBlock.vue'

const props = defineProps<{ headline: Headline; verdict: Verdict; isStale?: boolean; hidesLabel?: boolean }>()
const linesOfMage = (id: string) => props.verdict.mages.get(id)?.passes?.lines
</script>

<template>
  <AnswerStat :label="headline.label" :value="headline.value" :is-stale :hides-label>
    <SumBlock v-for="(total, title) in headline.sums" :key="title" :title :total :lines-of-mage />
    <p v-if="headline.remark" class="hint">{{ headline.remark }}</p>
  </AnswerStat>
</template>
