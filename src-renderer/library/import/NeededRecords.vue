<script setup lang="ts">
import { computed } from 'vue'
import { NOUNS } from '#engine/campaign/campaign'
import { canCopy, type BringPlan, type BringRequest, type NeededRecord } from '#engine/import/bring/bring'
import { fieldName } from '#engine/campaign/field-names'
import { capitalised, counted, figure, listedInBrief } from '#engine/base/words'
import CheckField from '../../ui/fields/CheckField.vue'
import VirtualList from '../../ui/VirtualList.vue'
import RemarkLine from './RemarkLine.vue'

const props = defineProps<{ plan: BringPlan; request: BringRequest }>()
const emit = defineEmits<{ copy: [key: string, isCopied: boolean]; keepRules: [keepsRules: boolean]; bring: [] }>()

const inWords = (keys: string[]) => listedInBrief(keys.map(fieldName))

/** Those that call for a decision come first. */
const needed = computed(() =>
  props.plan.needed.toSorted((a, b) => Math.sign(b.differences.length) - Math.sign(a.differences.length)),
)
const otherRules = computed(() => inWords(Object.keys(props.plan.otherRules)))
const summary = computed(() => {
  const fresh = needed.value.filter(({ isNew }) => isNew).length
  if (needed.value.length === 0) return 'It needs nothing else.'
  return `It needs ${counted(needed.value.length, 'record')}: ${figure(fresh)} new, ${figure(needed.value.length - fresh)} already here.`
})

function fateOf({ isNew, replacesSample, differences }: NeededRecord): string {
  if (isNew) return 'New'
  if (replacesSample) return 'Its figures replace the starting ones here'
  return differences.length > 0 ? `Here, but differs in ${inWords(differences)}` : 'Already here'
}
</script>

<template>
  <section class="vertical" aria-label="What it needs">
    <header class="cluster padded">
      <div class="grow">
        <h2 class="title clipped">{{ plan.name }}</h2>
        <p class="note" role="status">{{ summary }}</p>
      </div>
      <button class="button primary" @click="emit('bring')">Bring this {{ NOUNS[request.list] }} over</button>
    </header>
    <div v-if="otherRules" class="stack rules">
      <RemarkLine
        :remark="{
          severity: 'warning',
          message: `It was planned under other rules for ${otherRules}, so its figures may differ here.`,
        }"
      />
      <CheckField
        label="Keep those rules for it"
        :bound="{ value: request.keepsRules ?? false, set: (value) => emit('keepRules', value) }"
      />
    </div>
    <VirtualList
      v-slot="{ item }"
      label="Records"
      :items="needed"
      :row-height="34"
      :key-of="({ key }) => key"
      tabindex="0"
    >
      <div class="item">
        <span class="hint">{{ capitalised(NOUNS[item.list]) }}</span>
        <span class="clipped">{{ item.name }}</span>
        <span
          class="clipped"
          :class="item.isNew ? 'good' : item.differences.length > 0 ? 'warning' : 'note'"
          :title="fateOf(item)"
          >{{ fateOf(item) }}</span
        >
        <CheckField
          v-if="item.differences.length > 0 && canCopy(item.list)"
          label="Bring a copy"
          :bound="{ value: item.isNew, set: (value) => emit('copy', item.key, value) }"
        />
      </div>
    </VirtualList>
  </section>
</template>

<style scoped>
.rules {
  padding: 0 12px 12px;
}

.item > label {
  align-self: center;
}

.item {
  display: grid;
  flex: 1;
  grid-template-columns: 48px minmax(0, 1fr) minmax(0, 1.7fr) 104px;
  place-content: center;
  align-items: baseline;
  gap: 8px;
  height: 100%;
  padding: 0 6px;
  border-top: 1px solid var(--edge);
}
</style>
