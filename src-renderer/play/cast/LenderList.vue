<script setup lang="ts">
import { headsOf } from '#engine/campaign/campaign'
import { canLend, type Lender } from '#engine/casting/lending'
import { figure } from '#engine/base/words'
import CheckField from '../../ui/fields/CheckField.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { useCast } from './cast-store'
import NewLender from './NewLender.vue'

const ROW_HEIGHT = 26
const MOST_ROWS = 8

defineProps<{ lenders: Lender[] }>()
const store = useCast()

const presenceOf = ({ source: { record }, isAbsent }: Lender) => ({
  value: !isAbsent,
  set(isHere: boolean) {
    const others = store.casting.absent.filter((id) => id !== record.id)
    store.form.at('absent').set(isHere ? others : [...others, record.id])
  },
})

const offerText = ({ source, own, granted }: Lender) =>
  `${headsOf(source) > 1 ? `${figure(headsOf(source))} × ` : ''}${figure(own + granted)}`
</script>

<template>
  <h3 class="eyebrow">Who can lend</h3>
  <p v-if="lenders.length === 0" class="hint">Nobody in the Library has P.P.E. to spare. Add whoever is there.</p>
  <template v-else>
    <p class="hint">Untick whoever is not there. A death is harvested on the Table screen.</p>
    <div class="stack lenders" :style="{ height: `${Math.min(lenders.length, MOST_ROWS) * ROW_HEIGHT}px` }">
      <VirtualList
        v-slot="{ item }"
        label="Lenders"
        :items="lenders"
        :row-height="ROW_HEIGHT"
        :key-of="({ source }) => source.record.id"
      >
        <CheckField class="who" :label="item.source.record.name" :bound="presenceOf(item)" />
        <span class="grow clipped hint" :title="item.whyNot">{{ item.whyNot }}</span>
        <span class="figure" :class="{ note: !canLend(item) }">{{ offerText(item) }}</span>
      </VirtualList>
    </div>
  </template>
  <NewLender />
</template>

<style scoped>
.lenders {
  margin-inline: -6px;
}

.who {
  flex: 0 0 auto;
  max-width: 60%;
}

.grow {
  padding-inline: 8px;
}
</style>
