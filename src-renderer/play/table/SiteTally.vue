<script setup lang="ts">
import { computed } from 'vue'
import { sumBy } from '#engine/base/arithmetic'
import type { SiteScene } from '#engine/campaign/records/scene'
import { counted, figure } from '#engine/base/words'
import { groupBy } from '#engine/base/group-by'
import { empower, whyNoEmpowering } from '#engine/play/site'
import type { SiteSetup } from '#engine/site/setup'
import { useEditor } from '../../state/editor'
import VirtualList from '../../ui/VirtualList.vue'
import { usePlay } from '../../state/play-store'

const TONES = { drawn: 'note', empowered: 'gold', spent: 'note' }

const props = defineProps<{ scene: SiteScene; setup: SiteSetup }>()
const editor = useEditor()
const play = usePlay()

const hurts = computed(() => {
  const hits = groupBy(props.scene.hits, ({ thing }) => thing)
  const creaturesFirst = props.setup.things.toSorted(
    (a, b) => Number(b.kind === 'creature') - Number(a.kind === 'creature'),
  )
  return creaturesFirst.flatMap(({ id, name }) => {
    const sum = (key: 'times' | 'damage') => sumBy(hits.get(id)!, (hit) => hit[key])
    if (!hits.has(id)) return []
    return {
      id,
      name,
      text: `${counted(sum('times'), 'hit')}${sum('damage') > 0 ? `, ${figure(sum('damage'))} damage` : ''}`,
    }
  })
})
</script>

<template>
  <section class="stack tally" aria-label="Wards and wounds">
    <h3 class="eyebrow">Wards</h3>
    <p v-if="setup.wards.length === 0" class="hint none">This site has none yet.</p>
    <VirtualList v-slot="{ item }" label="Wards" :items="setup.wards" :row-height="42" :key-of="({ id }) => id">
      <div class="grow ward" :title="item.record.phrase">
        <p class="clipped">{{ item.name }}</p>
        <p class="hint clipped">
          <span :class="item.status === 'faulty' ? 'error' : TONES[item.record.state]">{{
            item.status === 'faulty' ? 'faulty' : item.record.state
          }}</span>, on
          {{ setup.things[item.bearer]!.name }}
        </p>
      </div>
      <button
        v-if="item.record.state === 'drawn'"
        class="button"
        :title="whyNoEmpowering(editor.campaign, item)"
        @click="play.make(empower(scene, item))"
      >
        Empower
      </button>
    </VirtualList>
    <VirtualList
      v-if="hurts.length > 0"
      v-slot="{ item }"
      class="hurts"
      label="Wounds"
      tabindex="0"
      :items="hurts"
      :row-height="20"
      :key-of="({ id }) => id"
    >
      <span class="grow clipped">{{ item.name }}</span>
      <span class="figure error">{{ item.text }}</span>
    </VirtualList>
  </section>
</template>

<style scoped>
.tally {
  flex: 0 0 44%;
  gap: 0;
  min-height: 0;
  border-bottom: 1px solid var(--edge);
}

h3,
.none {
  padding: 8px 12px 2px;
}

.ward {
  padding-inline: 6px;
}

.hurts {
  flex: none;
  max-height: 35%;
  padding: 6px;
  border-top: 1px solid var(--edge);
}
</style>
