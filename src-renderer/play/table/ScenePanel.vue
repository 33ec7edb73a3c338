<script setup lang="ts">
import { Castle, Moon, Orbit, Skull, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Scene } from '#engine/campaign/records/scene'
import { rowsOf } from '#engine/campaign/table'
import { endingsIn, endNow } from '#engine/play/clock'
import { nowIn, whenText } from '#engine/sky/clock'
import { useEditor } from '../../state/editor'
import PickerField from '../../ui/fields/PickerField.vue'
import IconButton from '../../ui/IconButton.vue'
import VirtualList from '../../ui/VirtualList.vue'
import { usePlay } from '../../state/play-store'
import RollerField from '../../forms/RollerField.vue'
import { useTable } from './table-store'

const editor = useEditor()
const store = useTable()
const play = usePlay()

const scenes = computed(() => rowsOf(editor.campaign.scenes))
const endings = computed(() => endingsIn(editor.campaign).map((ending, i) => ({ ending, key: String(i) })))

const stateOf = (scene: Scene) => (scene.kind === 'ritual' ? (scene.outcome ?? `${scene.round}/${scene.rounds}`) : '')
const untilText = (at: number) =>
  at === Infinity
    ? 'Until it is ended'
    : `${at > nowIn(editor.campaign) ? 'Until' : 'Ended'} ${whenText(editor.campaign, at)}`
</script>

<template>
  <nav class="panel" aria-label="Scenes">
    <div class="stack padded">
      <RollerField />
      <PickerField
        label="Run a ritual"
        placeholder="Choose one"
        :options="() => rowsOf(editor.campaign.rituals)"
        @pick="play.run('ritual', $event)"
      />
      <PickerField
        label="Run a site"
        placeholder="Choose one"
        :options="() => rowsOf(editor.campaign.sites)"
        @pick="play.run('site', $event)"
      />
    </div>
    <div class="views">
      <button class="row" :aria-current="store.page === 'downtime'" @click="store.show('downtime')">
        <Moon class="note" />Downtime
      </button>
      <button class="row" :aria-current="store.page === 'death'" @click="store.show('death')">
        <Skull class="note" />A death
      </button>
      <button
        v-for="scene in scenes"
        :key="scene.id"
        class="row"
        :aria-current="scene === store.scene"
        @click="store.show({ scene: scene.id })"
      >
        <component :is="scene.kind === 'ritual' ? Orbit : Castle" class="note" />
        <span class="clipped">{{ scene.name }}</span>
        <span class="hint figure">{{ stateOf(scene) }}</span>
      </button>
    </div>

    <h2 class="eyebrow">Still in effect</h2>
    <p v-if="endings.length === 0" class="hint none">Spells, protections and ward effects that last will show here.</p>
    <VirtualList
      v-else
      v-slot="{ item: { ending } }"
      label="Still in effect"
      :items="endings"
      :row-height="58"
      :key-of="({ key }) => key"
    >
      <div class="grow ending">
        <p class="name" :title="ending.name">{{ ending.name }}</p>
        <p class="hint clipped" :title="untilText(ending.at)">{{ untilText(ending.at) }}</p>
      </div>
      <IconButton :label="`End ${ending.name}`" :icon="X" data-removes @click="play.make(endNow(ending))" />
    </VirtualList>
  </nav>
</template>

<style scoped>
.views {
  flex: none;
  max-height: 40%;
  padding: 0 6px 8px;
  overflow-y: auto;
  border-bottom: 1px solid var(--edge);
}

h2 {
  padding: 10px 12px 2px;
}

.none,
.ending {
  padding-left: 6px;
}

.none {
  margin-inline: 6px;
}

.name {
  max-height: 2lh;
  overflow: hidden;
  overflow-wrap: anywhere;
}
</style>
