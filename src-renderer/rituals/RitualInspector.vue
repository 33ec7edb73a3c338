<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { applyFix } from '#engine/campaign/edits/ritual'
import { useOpenCampaign } from '../campaign/open-campaign'
import RecordForm from '../roster/RecordForm.vue'
import ProblemList from '../ui/ProblemList.vue'
import { useRitual } from './ritual-store'
import RitualForm from './RitualForm.vue'
import StandForm from './StandForm.vue'

const bench = useOpenCampaign()
const store = useRitual()
</script>

<template>
  <aside v-if="store.setup" class="panel" aria-label="Details">
    <template v-if="store.selectedSource">
      <button class="back row" @click="store.select()"><ArrowLeft class="note" />Spell, place and rules</button>
      <div class="scrolling">
        <h2 class="title heading">{{ store.selectedSource.record.name }}</h2>
        <StandForm
          :key="store.selectedStand?.source.record.id"
          :source="store.selectedSource"
          :stand="store.selectedStand"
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

    <section v-if="store.verdict?.problems.length || store.failure" class="problems padded stack">
      <p v-if="store.failure" class="error" role="alert">{{ store.failure }}</p>
      <ProblemList
        :problems="store.verdict?.problems ?? []"
        :is-stale="store.isStale"
        @fix="bench.perform(applyFix(store.setup.ritual.id, $event.fix!))"
      />
    </section>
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

.problems {
  flex: none;
  max-height: 34%;
  overflow-y: auto;
  border-top: 1px solid var(--edge-strong);
  background: var(--raised);
}
</style>
