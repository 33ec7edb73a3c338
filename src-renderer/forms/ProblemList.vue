<script setup lang="ts">
import { ref } from 'vue'
import type { Problem } from '#engine/campaign/problem'
import { useEditor } from '../state/editor'
import SeverityIcon from '../ui/SeverityIcon.vue'
import WhyLink from './explain/WhyLink.vue'

const PAGE = 50

defineProps<{ problems: readonly Problem[]; isStale?: boolean }>()

const editor = useEditor()
const shown = ref(PAGE)
</script>

<template>
  <ul class="stack" aria-label="Problems">
    <li v-for="(problem, i) in problems.slice(0, shown)" :key="`${i} ${problem.rule}`">
      <SeverityIcon :severity="problem.severity" />
      <p class="grow">
        {{ problem.message }}
        <WhyLink :says="problem.message" :rule="problem.rule" />
        <button
          v-if="problem.fix"
          class="link"
          :disabled="isStale"
          data-removes
          @click="editor.perform(problem.fix.edit())"
        >
          {{ problem.fix.label }}
        </button>
      </p>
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

.link {
  display: block;
  margin-top: 2px;
}

.link:disabled {
  opacity: 1;
}
</style>
