<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { figure } from '#engine/base/words'
import { instantText, periodText, type LocalCalendar } from '#engine/sky/dates'
import { wholeMinutesOf } from '#engine/base/instant'
import type { BestStart } from '#engine/ritual/dates/best-start'
import SumButton from './SumButton.vue'

const props = defineProps<{
  opening: BestStart
  cost: number
  calendar: LocalCalendar
  isPicked: boolean
  isStale: boolean
  where?: string
  more?: string
}>()
defineEmits<{ pick: []; show: [] }>()

const when = computed(() => instantText(props.opening.start, props.calendar))
const spare = computed(() => props.opening.available.value - props.cost)
</script>

<template>
  <li class="opening" :aria-current="isPicked">
    <button class="row" title="Show the day" @click="$emit('show')">
      <span class="grow">
        <span class="cluster">
          <strong class="figure">{{ when }}</strong>
          <span class="clipped">{{ where ?? opening.name }}</span>
        </span>
        <span v-if="more" class="hint line">{{ more }}</span>
        <span class="hint line">
          Window {{ periodText(opening.window, calendar) }} · any start
          {{ periodText(wholeMinutesOf(opening.leeway), calendar) }} hits it
        </span>
      </span>
    </button>
    <span class="amount">
      <SumButton of="available" :total="opening.available" />
      <span class="hint figure" :class="spare < 0 ? 'warning' : 'good'">{{
        spare < 0 ? `${figure(-spare)} short` : 'enough'
      }}</span>
    </span>
    <span class="figure boost" :title="`Cast ${opening.boost.zone}`">×{{ opening.boost.range }}</span>
    <SumButton of="rift" :total="opening.riftChance" />
    <span v-if="isPicked" class="cluster picked"><Check />Set</span>
    <button v-else class="button" :disabled="isStale" :aria-label="`Begin on ${when}`" @click="$emit('pick')">
      Pick
    </button>
  </li>
</template>

<style scoped>
.opening {
  display: grid;
  grid-template-columns: var(--opening-columns);
  align-items: center;
  padding: 2px 6px 2px 0;
  border-bottom: 1px solid var(--edge);
}

.opening[aria-current='true'] {
  background: var(--selected);
}

.row {
  padding-block: 2px;
}

strong {
  font-weight: 600;
}

.line {
  display: block;
}

.amount {
  display: flex;
  flex-direction: column;
  align-items: end;
}

.amount > .hint,
.boost {
  padding-right: 6px;
  text-align: right;
}

.picked {
  justify-content: center;
  gap: 2px;
}

.button:disabled {
  opacity: 1;
}
</style>
