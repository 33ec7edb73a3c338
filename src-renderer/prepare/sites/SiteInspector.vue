<script setup lang="ts">
import { ArrowLeft, Package, Pentagon, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { counted } from '#engine/base/words'
import { useActions } from '../../ui/actions'
import IconButton from '../../ui/IconButton.vue'
import ProblemList from '../../forms/ProblemList.vue'
import RoomForm from './forms/RoomForm.vue'
import SiteForm from './forms/SiteForm.vue'
import ThingForm from './forms/ThingForm.vue'
import WardForm from './forms/WardForm.vue'
import { wardsInQuestion } from './site-actions'
import { useSite } from './site-store'
import OddsPanel from './walk/OddsPanel.vue'
import ReplayLog from './walk/ReplayLog.vue'
import { useReplay } from './walk/replay-store'

const store = useSite()
const replay = useReplay()
const actions = useActions()

const bearer = computed(() => store.setup!.things[store.ward?.bearer ?? -1])
const hasSelection = computed(() => Boolean(store.ward ?? store.room ?? store.things[0]))
const behind = computed(() => bearer.value?.name ?? (store.panel === 'walk' ? 'the odds' : 'the site'))

/** The selected ward's come first. */
const problems = computed(() => {
  const isOwn = (ward?: string) => Number(ward !== undefined && ward === store.ward?.id)
  return store.problems.toSorted((a, b) => isOwn(b.ward) - isOwn(a.ward))
})
</script>

<template>
  <aside class="panel" aria-label="Details">
    <template v-if="hasSelection">
      <div class="head cluster">
        <button class="row grow note" @click="bearer ? store.select('things', bearer.id) : store.deselect()">
          <ArrowLeft /><span class="clipped">Back to {{ behind }}</span>
        </button>
        <IconButton
          v-if="store.things.length > 0"
          label="Outline a room round it"
          :icon="Pentagon"
          @click="actions.run('room-around')"
        />
        <IconButton
          v-if="wardsInQuestion().length > 0"
          label="Save as a kit"
          :icon="Package"
          @click="actions.run('save-kit')"
        />
        <IconButton label="Delete" :icon="Trash2" data-removes @click="actions.run('delete-selected')" />
      </div>
      <div :key="String([store.selection?.member, store.selection?.ids])" class="scrolling">
        <WardForm v-if="store.ward" :ward="store.ward" />
        <RoomForm v-else-if="store.room" :room="store.room" />
        <ThingForm v-else-if="store.things.length === 1" :thing="store.things[0]!" />
        <div v-else class="padded stack">
          <h2 class="title">{{ counted(store.things.length, 'thing') }}</h2>
          <p class="hint">Drag them together, outline a room round them, or save their wards as a kit.</p>
        </div>
      </div>
    </template>
    <SiteForm v-else-if="store.panel !== 'walk'" :key="store.site!.id" class="scrolling" />
    <ReplayLog v-else-if="replay.frames" />
    <OddsPanel v-else />

    <section v-if="problems.length > 0 && !replay.frames" class="problems padded">
      <ProblemList :problems />
    </section>
  </aside>
</template>

<style scoped>
.head {
  flex: none;
  gap: 0;
  padding: 2px 4px 2px 2px;
  border-bottom: 1px solid var(--edge);
}

.problems {
  flex: none;
  max-height: 30%;
  overflow-y: auto;
  border-top: 1px solid var(--edge-strong);
  background: var(--raised);
}
</style>
