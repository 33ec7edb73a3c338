<script setup lang="ts" generic="Item extends Problem & { fix?: { label: string } }">
import { ref } from 'vue'
import type { Problem } from '#engine/campaign/problem'
import RuleTag from './RuleTag.vue'
import SeverityIcon from './SeverityIcon.vue'

const PAGE = 50

defineProps<{ problems: Item[]; isStale?: boolean }>()
defineEmits<{ fix: [problem: Item] }>()

const shown = ref(PAGE)
</script>

<template>
  <ul class="stack" aria-label="Problems">
    <li v-for="(problem, i) in problems.slice(0, shown)" :key="i">
      <SeverityIcon :severity="problem.severity" />
      <p class="grow">
        {{ problem.message }}
        <button v-if="problem.fix" class="link" :disabled="isStale" data-removes @click="$emit('fix', problem)">
          {{ problem.fix.label }}
        </button>
      </p>
      <RuleTag :rule="problem.rule" />
    </li>
    <li v-if="problems.length > shown">
      <button class="link" @click="shown += PAGE">Show more of the other {{ problems.length - shown }}</button>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: 8px;
  overflow-wrap: anywhere;
}

svg {
  margin-top: 1px;
}

.link:disabled {
  opacity: 1;
}
</style>
