<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { counted } from '#engine/base/words'
import { rosterToken } from '#engine/ritual/tokens'
import RecordForm from '../../../forms/RecordForm.vue'
import GroupForm from './GroupForm.vue'
import { useRitual } from '../ritual-store'
import RitualForm from './RitualForm.vue'
import TokenForm from './TokenForm.vue'

const store = useRitual()
</script>

<template>
  <aside v-if="store.setup" class="panel" aria-label="Details">
    <template v-if="store.selectedSource || store.selected.size > 1">
      <button class="back row" @click="store.select()"><ArrowLeft class="note" />Spell, place and rules</button>
      <div v-if="!store.selectedSource" class="scrolling">
        <h2 class="title heading">{{ counted(store.selected.size, 'token') }}</h2>
        <GroupForm />
      </div>
      <div v-else class="scrolling">
        <h2 class="title heading">{{ store.selectedSource.record.name }}</h2>
        <TokenForm
          :key="store.selectedToken?.source.record.id"
          :token="store.selectedToken ?? rosterToken(store.selectedSource)"
        />
        <RecordForm
          :id="store.selectedSource.record.id"
          :list="store.selectedSource.list"
          :rules="store.setup.rules"
          @duplicated="store.selectSource"
        />
      </div>
    </template>
    <RitualForm v-else :id="store.setup.ritual.id" :key="store.setup.ritual.id" class="scrolling" />
  </aside>
</template>

<style scoped>
.back {
  flex: none;
  min-height: 34px;
  border-bottom: 1px solid var(--edge);
  border-radius: 0;
}

.heading {
  padding: 10px 12px 0;
}
</style>
