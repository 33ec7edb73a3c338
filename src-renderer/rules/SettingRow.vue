<script setup lang="ts">
import type { RuleId } from '#engine/rules/catalog'
import RuleTag from '../ui/RuleTag.vue'

defineProps<{ label: string; rule: RuleId; explanation?: string; source?: string; isChanged: boolean }>()
</script>

<template>
  <div class="setting">
    <p>
      {{ label }}
      <RuleTag :rule />
      <span v-if="source" class="tag">{{ source }}</span>
      <span v-if="isChanged" class="tag warning">changed</span>
    </p>
    <slot />
    <p v-if="explanation" class="hint">{{ explanation }}</p>
  </div>
</template>

<style scoped>
.setting {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 132px;
  align-items: center;
  gap: 0 10px;
}

.hint {
  grid-column: 1 / -1;
}

.tag + .tag {
  margin-left: 4px;
}

.tag.warning {
  color: var(--candle);
}
</style>
