<script setup lang="ts">
import { Check, Flame, Minus, Skull, X, Zap } from '@lucide/vue'
import type { LogLine } from '#engine/site/play/log'
import RuleTag from '../../../ui/RuleTag.vue'

const ICONS = { quiet: Minus, saved: Check, failed: X, fired: Zap, hit: Flame, down: Skull }
const TONES = { quiet: 'note', saved: 'good', failed: 'error', fired: 'gold', hit: 'error', down: 'error' }

defineProps<{ lines: LogLine[] }>()
</script>

<template>
  <ul>
    <li v-for="({ kind, text, rule }, i) in lines" :key="i" :class="kind">
      <component :is="ICONS[kind]" :class="TONES[kind]" />
      <span class="grow" :class="{ note: kind === 'quiet' }">{{ text }}</span>
      <RuleTag :rule />
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: 6px;
  margin-top: 4px;
  font-size: 12px;
  overflow-wrap: anywhere;
}

svg {
  width: 13px;
}

.fired,
.hit {
  font-weight: 600;
}
</style>
