<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '#engine/base/fields'
import { rowAt } from '#engine/campaign/table'
import { figure } from '#engine/base/words'
import { giverName, type RunningFlow } from '#engine/play/ritual/flows'
import { kill, remove } from '#engine/play/ritual/moves'
import type { RunningRitual } from '#engine/play/ritual/running'
import { useEditor } from '../../state/editor'
import { KIND_ICONS, kindOf } from '../../pictures/source-kinds'
import VirtualList from '../../ui/VirtualList.vue'
import HarvesterField from './HarvesterField.vue'
import { usePlay } from '../../state/play-store'

const props = defineProps<{ running: RunningRitual }>()
const editor = useEditor()
const play = usePlay()
const harvesterId = ref<Id>()
const harvester = computed(() => rowAt(editor.campaign.characters, harvesterId.value))

function roleOf({ index, heads, seat }: RunningFlow): string {
  if (heads === 0) return 'gone'
  if (index === 0) return 'leads'
  const receiver = props.running.flows[seat.into]
  return [seat.sacrifice && 'a sacrifice', receiver && `to ${giverName(receiver)}`].filter(Boolean).join(' ')
}
</script>

<template>
  <section class="card stack circle" aria-label="The circle">
    <header class="cluster wrapping">
      <h3 class="eyebrow grow">The circle offers {{ figure(running.state.supply) }}</h3>
      <HarvesterField v-model="harvesterId" class="harvester" />
    </header>
    <VirtualList
      v-slot="{ item }"
      label="Seats"
      :items="running.flows"
      :row-height="36"
      :key-of="({ index }) => String(index)"
    >
      <div class="cluster grow seat" :class="{ note: item.heads === 0 }">
        <component :is="KIND_ICONS[kindOf(item.source)]" v-if="item.source" class="note" />
        <span class="clipped">{{ giverName(item) }}</span>
        <span class="grow clipped hint">{{ roleOf(item) }}</span>
        <span class="figure">{{ figure(item.brings[0] + item.brings[1]) }}</span>
        <div class="cluster deeds">
          <template v-if="item.heads > 0">
            <button v-if="item.heads > 1" class="button" @click="play.make(remove(running, item, 1))">
              One leaves
            </button>
            <button
              v-if="item.source?.list === 'characters'"
              class="button"
              @click="play.make(kill(running, item, harvester))"
            >
              {{ item.heads > 1 ? 'One dies' : 'Dies' }}
            </button>
            <button class="button" data-removes @click="play.make(remove(running, item, item.heads))">Remove</button>
          </template>
        </div>
      </div>
    </VirtualList>
  </section>
</template>

<style scoped>
.circle {
  flex: 1;
  gap: 2px;
  min-height: 150px;
}

header {
  padding: 6px 12px;
  border-bottom: 1px solid var(--edge);
}

h3 {
  flex-basis: 160px;
}

header .harvester {
  flex-direction: row;
  align-items: center;
  gap: 8px;
}

.seat {
  padding-inline: 6px;
}

.deeds {
  flex: 0 0 256px;
  justify-content: end;
  gap: 4px;
}

@container board (width < 560px) {
  .circle {
    min-height: 240px;
  }

  .deeds {
    flex-basis: auto;
  }
}
</style>
