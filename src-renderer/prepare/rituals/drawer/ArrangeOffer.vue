<script setup lang="ts">
import { ArrowRight } from '@lucide/vue'
import { computed } from 'vue'
import { revise } from '#engine/ritual/edits/ritual'
import { counted, figure, uncapitalised } from '#engine/base/words'
import type { RitualSetup } from '#engine/ritual/setup'
import { provisoOf } from '#engine/ritual/verdict/luck'
import { useEditor } from '../../../state/editor'
import VirtualList from '../../../ui/VirtualList.vue'
import type { Answer } from '../../../worker/answer'
import type { Planner } from '../../../worker/ritual.worker'

const props = defineProps<{
  title: string
  answer: Answer<RitualSetup, ReturnType<Planner['arrangement']>> | undefined
  isStale: boolean
  /** It is no offer unless it covers the cost. */
  mustCover?: boolean
}>()

const offer = computed(() => props.answer?.result)
const isMoot = computed(() => props.mustCover && offer.value && offer.value.after.available < offer.value.after.cost)
const proviso = computed(
  () => offer.value && provisoOf(offer.value.after.available >= offer.value.after.cost, offer.value.after.luck),
)

function apply() {
  const { question, result } = props.answer!
  useEditor().perform(revise(question.ritual.id, `arrange for ${uncapitalised(props.title)}`, result!.variant!))
}
</script>

<template>
  <section class="offer stack" :class="{ stale: isStale }" :aria-label="title" :aria-busy="isStale">
    <header class="cluster">
      <h2 class="eyebrow grow">{{ title }}</h2>
      <template v-if="offer?.variant && !isMoot">
        <span class="hint">{{ offer.isProven ? 'The best possible' : 'The best found' }}</span>
        <button class="button primary" :disabled="isStale" @click="apply">Arrange</button>
      </template>
    </header>
    <p v-if="!offer" :class="answer ? 'error' : 'note'">{{ answer?.failure ?? 'Trying arrangements…' }}</p>
    <p v-else-if="!answer!.question.leader" class="note">Choose a leader first.</p>
    <p v-else-if="isMoot" class="note">
      No arrangement covers the cost of {{ figure(offer.after.cost) }}{{ proviso }}: the most is
      {{ figure(offer.after.available) }}.
    </p>
    <p v-else-if="!offer.variant" class="note">
      The links are already {{ offer.isProven ? 'the best possible' : 'as good as any found' }}:
      {{ figure(offer.before.available) }} P.P.E. from the leader and {{ counted(offer.before.people, 'other') }}.
    </p>
    <template v-else>
      <p class="totals cluster">
        <span class="cluster figure">
          {{ figure(offer.before.available) }}<ArrowRight aria-label="becomes" role="img" />
          <strong :class="offer.after.available >= offer.after.cost ? 'good' : 'warning'">{{
            figure(offer.after.available)
          }}</strong>
          <span class="hint">of {{ figure(offer.after.cost) }} P.P.E.{{ proviso }}</span>
        </span>
        <span class="cluster figure">
          {{ figure(offer.before.people) }}<ArrowRight aria-label="becomes" role="img" />
          <strong>{{ figure(offer.after.people) }}</strong>
          <span class="hint">{{ offer.after.people === 1 ? 'person' : 'people' }} besides the leader</span>
        </span>
      </p>
      <VirtualList
        v-slot="{ item }"
        class="moves"
        tabindex="0"
        label="Changes"
        :items="offer.changes"
        :row-height="24"
        :key-of="(_, i) => String(i)"
      >
        <p class="move" :title="`${item.name}: from ${item.from}, to ${item.to}`">
          <span class="clipped">{{ item.name }}</span>
          <span class="clipped note">{{ item.from }}</span>
          <ArrowRight class="note" aria-label="becomes" role="img" />
          <span class="clipped">{{ item.to }}</span>
        </p>
      </VirtualList>
    </template>
    <p v-if="!mustCover" class="hint foot">
      Pinned links and sacrifices stay as they are. Select a token and press P to pin it.
    </p>
  </section>
</template>

<style scoped>
.offer {
  gap: 4px;
}

header {
  min-height: var(--control);
}

.totals {
  gap: 28px;
  font-size: 16px;
}

.totals .cluster {
  gap: 6px;
}

.moves {
  margin-inline: -6px;
}

.move {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 5fr) auto minmax(0, 5fr);
  align-items: center;
  gap: 8px;
  width: 100%;
  font-size: 12px;
}

.foot {
  margin-top: auto;
}
</style>
